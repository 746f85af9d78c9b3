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
    EXPECT_EQ(JsonLine().text("a\"", "\"\\\n\0\xC3\xA9"sv).finish(), R"({"a\"":"\"\\\u000a\u0000)"
                                                                     "\xC3\xA9\"}\n");
}

TEST(Json, AListHoldsObjects) {
    const JsonLine item = JsonLine().count("n", 1);
    EXPECT_EQ(JsonLine().list("a", {}).list("b", {item, item}).finish(), R"({"a":[],"b":[{"n":1},{"n":1}]})"
                                                                         "\n");
}

}  // namespace
}  // namespace gcignore
