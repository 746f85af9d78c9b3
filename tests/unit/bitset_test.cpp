#include "gcignore/core/bitset.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

using Values = std::vector<size_t>;

Values absent_below(const Bitset& set, size_t limit) {
    Values values;
    set.for_each_absent(limit, [&](size_t value) { values.push_back(value); });
    return values;
}

Bitset all_below(size_t limit) {
    Bitset set;
    set.make_room(limit);
    for (size_t value = 0; value < limit; ++value) {
        set.insert(value);
    }
    return set;
}

TEST(Bitset, InsertAndEraseChangeOneValue) {
    Bitset set;
    set.make_room(129);
    for (const size_t value : Values{0, 31, 32, 63, 64, 128}) {
        EXPECT_TRUE(set.insert(value)) << value;
        EXPECT_FALSE(set.insert(value)) << value;
        for (size_t other = 0; other < 129; ++other) {
            EXPECT_EQ(set.contains(other), other == value) << value << " and " << other;
        }
        set.erase(value);
    }
}

TEST(Bitset, ValuesBeyondItsRoomAreAbsent) {
    Bitset set = all_below(64);
    set.erase(64);
    EXPECT_FALSE(set.contains(64));
    EXPECT_EQ(absent_below(set, 67), (Values{64, 65, 66}));
    EXPECT_EQ(absent_below(Bitset(), 2), (Values{0, 1}));
}

TEST(Bitset, MakingRoomKeepsMembers) {
    Bitset set = all_below(100);
    set.make_room(1);
    set.make_room(1000);
    EXPECT_EQ(absent_below(set, 101), Values{100});
}

TEST(Bitset, VisitsAbsentValuesInOrderUpToTheLimit) {
    Bitset set = all_below(300);
    const Values holes = {0, 63, 64, 255, 299};
    for (const size_t value : holes) {
        set.erase(value);
    }
    EXPECT_EQ(absent_below(set, 300), holes);
    EXPECT_EQ(absent_below(set, 64), (Values{0, 63}));
    EXPECT_EQ(absent_below(set, 63), Values{0});
    EXPECT_EQ(absent_below(set, 0), Values{});
}

TEST(Bitset, AVisitMayInsertItsValue) {
    Bitset set;
    set.make_room(130);
    size_t added = 0;
    set.for_each_absent(130, [&](size_t value) { added += set.insert(value) ? 1 : 0; });
    EXPECT_EQ(added, 130U);
    EXPECT_EQ(absent_below(set, 130), Values{});
}

}  // namespace
}  // namespace gcignore
