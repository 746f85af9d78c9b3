#include "gcignore/support/pointer_map.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

using Result = std::pair<uint32_t, bool>;

TEST(PointerMap, KeepsTheFirstNumberOfAKey) {
    const int first = 0;
    const int second = 0;
    PointerMap map;
    EXPECT_FALSE(map.contains(&first));
    EXPECT_EQ(map.insert(&first, UINT32_MAX), Result(UINT32_MAX, true));
    EXPECT_EQ(map.insert(&first, 8), Result(UINT32_MAX, false));
    EXPECT_TRUE(map.contains(&first));
    EXPECT_FALSE(map.contains(&second));
    EXPECT_EQ(map.insert(&second), Result(0, true));
    EXPECT_EQ(map.insert(&second, 9), Result(0, false));
}

TEST(PointerMap, KeepsEveryKeyAsItGrows) {
    constexpr uint32_t kKeys = 5000;
    // Neighbouring bytes, neighbouring arrays, and addresses whose low bits are all alike.
    for (const size_t spacing : {1U, 56U, 1024U}) {
        const std::vector<char> memory(kKeys * spacing);
        PointerMap map;
        for (uint32_t number = 0; number < kKeys; ++number) {
            ASSERT_EQ(map.insert(&memory[number * spacing], number), Result(number, true)) << spacing;
        }
        for (uint32_t number = 0; number < kKeys; ++number) {
            ASSERT_EQ(map.insert(&memory[number * spacing]), Result(number, false)) << spacing;
        }
    }
}

}  // namespace
}  // namespace gcignore
