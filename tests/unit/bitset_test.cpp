#include "gcignore/support/bitset.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

using Values = std::vector<size_t>;

Values absent_below(const Bitset& set, size_t limit) {
    Values values;
    for (size_t value = 0; value < limit; ++value) {
        if (!set.contains(value)) {
            values.push_back(value);
        }
    }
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

TEST(Bitset, NoMemberReturnsAfterClear) {
    Bitset set = all_below(130);
    set.clear();
    EXPECT_FALSE(set.has_room_for(0));
    EXPECT_EQ(set.word(0), 0U);
    set.make_room(130);
    EXPECT_TRUE(set.has_room_for(129));
    EXPECT_EQ(absent_below(set, 130).size(), 130U);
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
    EXPECT_TRUE(set.has_room_for(63));
    EXPECT_FALSE(set.has_room_for(64));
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

TEST(Bitset, GivesSixtyFourMembersAtATime) {
    Bitset set = all_below(66);
    set.erase(1);
    EXPECT_EQ(set.word(0), ~uint64_t{2});
    EXPECT_EQ(set.word(1), 3U);
    EXPECT_EQ(set.word(2), 0U);
}

TEST(Bitset, FindsTheLowestBitOfAWord) {
    EXPECT_EQ(lowest_bit(1), 0U);
    EXPECT_EQ(lowest_bit(12), 2U);
    EXPECT_EQ(lowest_bit(uint64_t{1} << 63U), 63U);
}

}  // namespace
}  // namespace gcignore
