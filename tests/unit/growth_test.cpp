#include "gcignore/pacer/growth.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

TEST(Growth, IsReachedAtExactlyThePercentage) {
    Growth growth;
    growth.restart(1000);
    EXPECT_FALSE(growth.exceeds(1299, 30));
    EXPECT_TRUE(growth.exceeds(1300, 30));
    EXPECT_FALSE(growth.exceeds(1300, 31));
}

TEST(Growth, StartsFromTheFirstSize) {
    Growth growth;
    EXPECT_FALSE(growth.exceeds(1000, 30));
    EXPECT_TRUE(growth.exceeds(1300, 30));
}

TEST(Growth, CountsFromTheLowestSizeUntilRestarted) {
    Growth growth;
    growth.restart(1000);
    EXPECT_FALSE(growth.exceeds(500, 30));
    EXPECT_TRUE(growth.exceeds(650, 30));
    growth.restart(650);
    EXPECT_FALSE(growth.exceeds(650, 30));
}

// memory_get_usage() is always 0 with USE_ZEND_ALLOC=0.
TEST(Growth, ASizeThatStaysZeroHasNotGrown) {
    Growth growth;
    growth.restart(0);
    EXPECT_FALSE(growth.exceeds(0, 30));
    EXPECT_TRUE(growth.exceeds(1, 30));
}

TEST(Growth, HugeSizesDoNotOverflow) {
    constexpr size_t kLargest = std::numeric_limits<size_t>::max();
    Growth growth;
    growth.restart(kLargest / 2);
    EXPECT_TRUE(growth.exceeds(kLargest, 99));
    EXPECT_FALSE(growth.exceeds(kLargest, 1000));
}

}  // namespace
}  // namespace gcignore
