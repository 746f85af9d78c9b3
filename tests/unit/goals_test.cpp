#include "gcignore/pacer/goals.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

constexpr size_t kMb = size_t{1} << 20U;

class GoalsTest : public testing::Test {
protected:
    GoalsTest() {
        reading.growth_percent = 25;
        reading.hidden = 1;
        goals.settle(kMemory, 100 * kMb);
    }

    Goals goals;
    Reading reading;
};

TEST_F(GoalsTest, MemoryMayGrowByThePercentage) {
    EXPECT_EQ(goals.goal(kMemory, reading), 125 * kMb);
    reading.growth_percent = 50;
    EXPECT_EQ(goals.goal(kMemory, reading), 150 * kMb);
    EXPECT_EQ(goals.reason_for(kMemory, reading), Reason::Growth);
}

TEST_F(GoalsTest, WithNothingHiddenMemoryHasMoreRoomAndNoRunway) {
    reading.hidden = 0;
    goals.set_runway(5 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, reading), 149 * kMb);
}

TEST_F(GoalsTest, EachResourceHasALeastRoom) {
    const Goals fresh;
    EXPECT_EQ(fresh.goal(kMemory, reading), kMb / 2);
    EXPECT_EQ(fresh.goal(kResident, reading), 16 * kMb);
    EXPECT_EQ(fresh.goal(kDescriptors, reading), 32U);
    EXPECT_EQ(fresh.reason_for(kResident, reading), Reason::ResidentSize);
    EXPECT_EQ(fresh.reason_for(kDescriptors, reading), Reason::Resources);
}

TEST_F(GoalsTest, ALimitLowersTheGoalToHalfway) {
    reading.usage[kMemory].limit = 150 * kMb;
    EXPECT_EQ(goals.reason_for(kMemory, reading), Reason::Growth);
    reading.usage[kMemory].limit = 120 * kMb;
    EXPECT_EQ(goals.goal(kMemory, reading), 110 * kMb);
    EXPECT_EQ(goals.reason_for(kMemory, reading), Reason::MemoryLimit);
    reading.usage[kMemory].limit = 90 * kMb;
    EXPECT_EQ(goals.goal(kMemory, reading), 100 * kMb + 1);
}

TEST_F(GoalsTest, ARoundStartsEarlyByItsRunwayButNotBeforeHalfway) {
    goals.set_runway(5 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, reading), 120 * kMb);
    reading.usage[kMemory].used = 110 * kMb;
    EXPECT_DOUBLE_EQ(goals.progress(kMemory, reading), 0.5);
    goals.set_runway(50 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, reading), 225 * kMb / 2);
}

TEST_F(GoalsTest, TheRunwayGrowsWithTheLiveSize) {
    goals.set_runway(5 * kMb);
    goals.settle(kMemory, 200 * kMb);
    EXPECT_EQ(goals.trigger(kMemory, reading), 240 * kMb);
}

TEST_F(GoalsTest, OvershootIsInUnitsOfTheRoom) {
    reading.usage[kMemory].used = 175 * kMb;
    EXPECT_DOUBLE_EQ(goals.overshoot(reading), 2);
    reading.usage[kResident].used = 64 * kMb;
    EXPECT_DOUBLE_EQ(goals.overshoot(reading), 3);
}

TEST_F(GoalsTest, TheLiveSizeRisesAtOnceAndFallsByEighths) {
    goals.settle(kMemory, 20 * kMb);
    EXPECT_EQ(goals.goal(kMemory, reading), 90 * kMb * 5 / 4);
    goals.settle(kMemory, 200 * kMb);
    EXPECT_EQ(goals.goal(kMemory, reading), 250 * kMb);
}

}  // namespace
}  // namespace gcignore
