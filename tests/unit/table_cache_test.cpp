#include "gcignore/core/table_cache.h"

#include <gtest/gtest.h>

#include <vector>

namespace gcignore {
namespace {

struct Clones {
    int value = 0;
    int copies = 0;

    void copy_from(const int* original) {
        value = *original;
        ++copies;
    }
};

using Cache = TableCache<int, Clones>;

std::vector<int> current_values(Cache& cache) {
    std::vector<int> values;
    cache.for_each_current([&](const Clones& clones) { values.push_back(clones.value); });
    return values;
}

TEST(TableCache, CopiesEachOriginalOnce) {
    const int first = 1;
    const int equal = 1;
    Cache cache;
    const Clones& clones = cache.clones_of(&first);
    EXPECT_EQ(&cache.clones_of(&first), &clones);
    EXPECT_NE(&cache.clones_of(&equal), &clones);
    EXPECT_EQ(clones.value, 1);
    EXPECT_EQ(clones.copies, 1);
}

TEST(TableCache, ClonesNeverMove) {
    const std::vector<int> originals(1000);
    Cache cache;
    const Clones* first = &cache.clones_of(originals.data());
    for (const int& original : originals) {
        cache.clones_of(&original);
    }
    EXPECT_EQ(&cache.clones_of(originals.data()), first);
}

TEST(TableCache, ExpiredClonesAreCopiedAgainInPlaceWhenUsed) {
    int original = 1;
    Cache cache;
    const Clones& clones = cache.clones_of(&original);
    original = 2;
    cache.expire();
    EXPECT_EQ(clones.value, 1);
    EXPECT_EQ(&cache.clones_of(&original), &clones);
    EXPECT_EQ(clones.value, 2);
    EXPECT_EQ(cache.clones_of(&original).copies, 2);
}

TEST(TableCache, VisitsOnlyClonesUsedSinceExpiry) {
    const int first = 1;
    const int second = 2;
    Cache cache;
    cache.clones_of(&first);
    cache.clones_of(&second);
    EXPECT_EQ(current_values(cache).size(), 2U);
    cache.expire();
    EXPECT_TRUE(current_values(cache).empty());
    cache.clones_of(&second);
    EXPECT_EQ(current_values(cache), std::vector<int>{2});
}

}  // namespace
}  // namespace gcignore
