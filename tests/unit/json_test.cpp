#include "gcignore/report/json.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

using namespace std::string_view_literals;

TEST(Json, MembersKeepTheirOrderOnOneLine) {
    EXPECT_EQ(JsonLine().finish(), "{}\n");
    EXPECT_EQ(JsonLine().text("event", "full").count("freed", UINT64_MAX).seconds("seconds", 0.0025).finish(),
              R"({"event":"full","freed":18446744073709551615,"seconds":0.002500})"
              "\n");
}

TEST(Json, NoTextEndsItsStringOrItsLine) {
    EXPECT_EQ(JsonLine().text("a\"", "\"\\\n\0\xFF\xC3\xA9"sv).finish(), R"({"a\"":"\"\\\\x0A\\x00\\xFF)"
                                                                         "\xC3\xA9\"}\n");
}

}  // namespace
}  // namespace gcignore
