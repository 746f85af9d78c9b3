#include "gcignore/heap/sticky_marks.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

class StickyMarksTest : public testing::Test {
protected:
    static constexpr uint32_t kSlots = 128'000;

    // Settles and hides the handles below `count`. Each holds the next `children` of them.
    void stick(uint32_t count, uint32_t children) {
        sticky.make_room(kSlots);
        hidden.make_room(kSlots);
        for (uint32_t handle = 1; handle < count; ++handle) {
            sticky.stick(handle, (handle - 1) / children);
            hidden.insert(handle);
        }
    }

    // Marks what a trace would: the unmarked that are alive, and whose holders it has just marked.
    template <typename IsAlive>
    size_t trace(uint32_t children, IsAlive is_alive) {
        std::vector<bool> is_read(kSlots);
        is_read[0] = true;
        for (uint32_t handle = 1; handle < kSlots; ++handle) {
            is_read[handle] = is_read[(handle - 1) / children] && is_alive(handle) && marks.insert(handle);
        }
        return std::count(is_read.begin(), is_read.end(), true);
    }

    StickyMarks sticky;
    Bitset hidden;
    Bitset marks;
};

TEST_F(StickyMarksTest, TheSamplesOfALiveHeapAreReachedByReadingLittleOfIt) {
    stick(kSlots, 10);
    ASSERT_TRUE(sticky.draw_sample(hidden, marks));
    EXPECT_EQ(sticky.lost_share(hidden, marks), 1);
    EXPECT_LT(trace(10, [](uint32_t /*handle*/) { return true; }), 1000U);
    EXPECT_EQ(sticky.lost_share(hidden, marks), 0);
}

TEST_F(StickyMarksTest, ATwentiethThatIsDeadShowsWhateverItsPattern) {
    for (const uint32_t run : {1U, 3U, 64U, 1000U, kSlots / 20}) {
        stick(kSlots, kSlots);
        ASSERT_TRUE(sticky.draw_sample(hidden, marks));
        trace(kSlots, [&](uint32_t handle) { return handle / run % 20 != 7; });
        EXPECT_NEAR(sticky.lost_share(hidden, marks), 0.05, 0.026) << run;
    }
}

TEST_F(StickyMarksTest, ASampledObjectThatHasBeenFreedIsNotLost) {
    stick(kSlots, 10);
    ASSERT_TRUE(sticky.draw_sample(hidden, marks));
    EXPECT_EQ(sticky.lost_share({}, marks), 0);
}

TEST_F(StickyMarksTest, AnObjectThatIsVisibleOrHasTakenOverAHandleIsTraced) {
    stick(kSlots, kSlots);
    sticky.unstick(7);
    hidden.erase(8);
    ASSERT_TRUE(sticky.draw_sample(hidden, marks));
    EXPECT_TRUE(marks.contains(6));
    EXPECT_FALSE(marks.contains(7));
    EXPECT_FALSE(marks.contains(8));
}

TEST_F(StickyMarksTest, FewStickyObjectsOrALongChainHaveNoSamples) {
    EXPECT_FALSE(sticky.draw_sample(hidden, marks));
    stick(kSlots / 20, 10);
    EXPECT_FALSE(sticky.draw_sample(hidden, marks));
    stick(kSlots, 1);
    EXPECT_FALSE(sticky.draw_sample(hidden, marks));
}

}  // namespace
}  // namespace gcignore
