#include "gcignore/support/paged_array.h"

#include <gtest/gtest.h>

#include <cstdint>

namespace gcignore {
namespace {

using Numbers = PagedArray<uint16_t>;

TEST(PagedArrayTest, TakesOnlyThePagesThatAreWritten) {
    constexpr size_t kSize = 10'000'001;
    Numbers numbers;
    numbers.make_room(kSize);
    EXPECT_EQ(numbers.get(kSize - 1), 0);
    EXPECT_EQ(numbers.pages_taken(), 0U);

    ++numbers.writable(0);
    ++numbers.writable(Numbers::kPerPage - 1);
    numbers.writable(kSize - 1) = 7;
    EXPECT_EQ(numbers.pages_taken(), 2U);
    EXPECT_EQ(numbers.get(0), 1);
    EXPECT_EQ(numbers.get(1), 0);
    EXPECT_EQ(numbers.get(Numbers::kPerPage - 1), 1);
    EXPECT_EQ(numbers.get(Numbers::kPerPage), 0);
    EXPECT_EQ(numbers.get(kSize - 1), 7);
}

TEST(PagedArrayTest, GrowsWithoutMovingANumberAndNeverShrinks) {
    constexpr size_t kIndex = 3 * Numbers::kPerPage;
    Numbers numbers;
    numbers.make_room(kIndex + 1);
    uint16_t* number = &numbers.writable(kIndex);
    *number = 5;
    numbers.make_room(1);
    numbers.make_room(1000 * kIndex);
    EXPECT_EQ(&numbers.writable(kIndex), number);
    EXPECT_EQ(numbers.get(kIndex), 5);
}

}  // namespace
}  // namespace gcignore
