#include "gcignore/support/text.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

TEST(Text, NumbersAreWrittenForPeople) {
    EXPECT_EQ(with_decimals(0.0420004, 6), "0.042000");
    EXPECT_EQ(with_decimals(9.96, 1), "10.0");
    EXPECT_EQ(grouped(999) + " " + grouped(1'234'567), "999 1,234,567");
    EXPECT_EQ(duration(0) + " " + duration(0.0125) + " " + duration(61), "0.0 us 12.5 ms 61.0 s");
    EXPECT_EQ(memory_size(512) + " " + memory_size(3 << 19), "0.5 KiB 1.5 MiB");
    EXPECT_EQ(percentage(0.25), "25.0%");
}

}  // namespace
}  // namespace gcignore
