#include "gcignore/pacer/goals.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

constexpr size_t kMb = size_t{1} << 20U;

class GoalsTest : public testing::Test {
protected:
    GoalsTest() {
        settings.growth = 25;
        sample.hidden = 1;
        goals.set_live(kMemory, 100 * kMb);
    }

    Settings settings;
    Goals goals{settings};
    Sample sample;
};

TEST_F(GoalsTest, MemoryMayGrowByThePercentage) {
    EXPECT_EQ(goals.goal(kMemory, sample), 125 * kMb);
    settings.growth = 50;
    EXPECT_EQ(goals.goal(kMemory, sample), 150 * kMb);
    EXPECT_EQ(goals.reason_for(kMemory, sample), Reason::Growth);
}

TEST_F(GoalsTest, WithNothingHiddenMemoryHasMoreRoomAndNoRunway) {
    sample.hidden = 0;
    goals.set_runway(5 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, sample), 149 * kMb);
}

TEST_F(GoalsTest, EachResourceHasALeastRoom) {
    const Goals fresh(settings);
    EXPECT_EQ(fresh.goal(kMemory, sample), kMb / 2);
    EXPECT_EQ(fresh.goal(kResident, sample), 16 * kMb);
    EXPECT_EQ(fresh.goal(kDescriptors, sample), 32U);
    EXPECT_EQ(fresh.reason_for(kResident, sample), Reason::ResidentSize);
    EXPECT_EQ(fresh.reason_for(kDescriptors, sample), Reason::Resources);
}

TEST_F(GoalsTest, TheDearerATraceTheMoreDescriptorsMayWaitForIt) {
    sample.hidden = 200'000;
    EXPECT_EQ(goals.goal(kDescriptors, sample), 200U);
    sample.hidden = 2'000'000;
    EXPECT_EQ(goals.goal(kDescriptors, sample), 512U);
}

TEST_F(GoalsTest, ALimitLowersTheGoalToHalfway) {
    sample.usage[kMemory].limit = 150 * kMb;
    EXPECT_EQ(goals.reason_for(kMemory, sample), Reason::Growth);
    sample.usage[kMemory].limit = 120 * kMb;
    EXPECT_EQ(goals.goal(kMemory, sample), 110 * kMb);
    EXPECT_EQ(goals.reason_for(kMemory, sample), Reason::MemoryLimit);
    sample.usage[kMemory].limit = 90 * kMb;
    EXPECT_EQ(goals.goal(kMemory, sample), 100 * kMb + 90 * kMb / 64 + 1);
}

TEST_F(GoalsTest, AFullCollectionStartsEarlyByItsRunwayButNotBeforeHalfway) {
    goals.set_runway(5 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, sample), 120 * kMb);
    sample.usage[kMemory].used = 110 * kMb;
    EXPECT_DOUBLE_EQ(goals.progress(kMemory, sample), 0.5);
    goals.set_runway(50 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, sample), 225 * kMb / 2);
}

TEST_F(GoalsTest, TheRunwayGrowsWithTheLiveSize) {
    goals.set_runway(5 * kMb);
    goals.set_live(kMemory, 200 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, sample), 240 * kMb);
}

TEST_F(GoalsTest, OvershootIsInUnitsOfTheRoom) {
    sample.usage[kMemory].used = 175 * kMb;
    EXPECT_DOUBLE_EQ(goals.overshoot(sample), 2);
    sample.usage[kResident].used = 64 * kMb;
    EXPECT_DOUBLE_EQ(goals.overshoot(sample), 3);
}

TEST_F(GoalsTest, TheLiveSizeRisesAtOnceAndFallsByEighths) {
    goals.set_live(kMemory, 20 * kMb);
    EXPECT_EQ(goals.goal(kMemory, sample), 90 * kMb * 5 / 4);
    goals.set_live(kMemory, 200 * kMb);
    EXPECT_EQ(goals.goal(kMemory, sample), 250 * kMb);
}

}  // namespace
}  // namespace gcignore
