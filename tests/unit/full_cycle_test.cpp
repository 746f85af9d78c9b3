#include "gcignore/pacer/full_cycle.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

class FullCycleTest : public testing::Test {
protected:
    FullCycleTest() {
        settings.growth = 25;
        grow_to(10, 100'000);
        EXPECT_EQ(collect_at(100, 1'000'000), Reach::AllAndStick);
    }

    void grow_to(size_t megabytes, size_t objects) {
        sample.automatic = true;
        sample.usage[kMemory].used = megabytes << 20U;
        sample.hidden = sample.frozen = objects;
        cycle.observe({Trigger::Poll, settings.pause, true}, sample);
    }

    // Returns how much it has traced. It frees nothing.
    Reach collect_at(size_t megabytes, size_t objects) {
        grow_to(megabytes, objects);
        EXPECT_EQ(cycle.phase(), FullCycle::Phase::Tracing);
        const Reach reach = cycle.reach();
        EXPECT_TRUE(cycle.record({}, sample, false));
        EXPECT_EQ(cycle.phase(), FullCycle::Phase::Idle);
        return reach;
    }

    Settings settings;
    FullCycle cycle{settings};
    Sample sample;
};

TEST_F(FullCycleTest, TracesArePartialUntilTheHeapHasTripled) {
    EXPECT_EQ(collect_at(150, 1'500'000), Reach::Partial);
    EXPECT_EQ(collect_at(220, 2'200'000), Reach::Partial);
    EXPECT_EQ(collect_at(330, 3'300'000), Reach::AllAndStick);
}

TEST_F(FullCycleTest, AllIsTracedIfMemoryGrowsFasterThanTheObjects) {
    EXPECT_EQ(collect_at(150, 1'000'000), Reach::AllAndStick);
}

TEST_F(FullCycleTest, APartialTraceStartsOverIfItsSampleShowsMuchGarbage) {
    grow_to(150, 1'500'000);
    Outcome slice{Progress::Running};
    for (const auto& [lost, reach] : {std::pair(0.01, Reach::Partial), std::pair(0.2, Reach::AllAndStick)}) {
        slice.lost_share = lost;
        EXPECT_FALSE(cycle.record(slice, sample, false));
        EXPECT_EQ(cycle.reach(), reach);
    }
}

TEST_F(FullCycleTest, GarbageThatPiledUpUnwatchedDoesNotRaiseTheGoal) {
    grow_to(1000, 1'000'000);
    Outcome last;
    last.died = 1;
    last.bytes_freed = size_t{900} << 20U;
    EXPECT_TRUE(cycle.record(last, sample, false));
    EXPECT_EQ(cycle.goals().goal(kMemory, sample) >> 20U, 125U);

    grow_to(1000, 1'000'000);
    sample.usage[kMemory].used = size_t{100} << 20U;
    cycle.ran_whole(true, sample);
    EXPECT_EQ(cycle.goals().goal(kMemory, sample) >> 20U, 125U);
}

TEST_F(FullCycleTest, AFreezeSendsItBackFromFreeingToTracing) {
    grow_to(150, 1'500'000);
    EXPECT_FALSE(cycle.record({Progress::Traced}, sample, false));
    EXPECT_EQ(cycle.phase(), FullCycle::Phase::Freeing);
    cycle.froze(sample);
    EXPECT_EQ(cycle.phase(), FullCycle::Phase::Tracing);
}

}  // namespace
}  // namespace gcignore
