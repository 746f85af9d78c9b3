#include "gcignore/pacer/reach_rule.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

class ReachRuleTest : public testing::Test {
protected:
    ReachRuleTest() {
        reading.usage[kMemory].used = 1'000'000;
        reading.hidden = 10'000;
        round();
    }

    // After a growth by so many percent.
    Reach round(size_t bytes = 25, size_t objects = 25, Reason reason = Reason::Growth, size_t freed = 0) {
        reading.usage[kMemory].used += reading.memory() * bytes / 100;
        reading.hidden += reading.hidden * objects / 100;
        const Reach reach = rule.begin_round(reason, reading);
        rule.round_ended(reach, freed);
        return reach;
    }

    ReachRule rule;
    Reading reading;
};

TEST_F(ReachRuleTest, AllIsTracedEachTimeThatTheHeapHasTripled) {
    for (int count = 1; count <= 10; ++count) {
        EXPECT_EQ(round(), count % 5 == 0 ? Reach::AllAndSettle : Reach::Unsettled) << count;
    }
}

TEST_F(ReachRuleTest, OnlyGrowthInStepIsTrusted) {
    EXPECT_EQ(round(25, 15), Reach::AllAndSettle);
    EXPECT_EQ(round(15, 25), Reach::AllAndSettle);
    EXPECT_EQ(round(25, 25, Reason::MemoryLimit), Reach::AllAndSettle);
    EXPECT_EQ(round(25, 25, Reason::Periodic), Reach::AllAndSettle);
    EXPECT_EQ(round(25, 18), Reach::Unsettled);
    EXPECT_EQ(round(25, 0), Reach::All);
}

TEST_F(ReachRuleTest, NothingIsSettledAfterARoundThatFreedMuch) {
    EXPECT_EQ(round(25, 25, Reason::Growth, 30'000), Reach::Unsettled);
    EXPECT_EQ(round(25, 25, Reason::Growth, 60'000), Reach::Unsettled);
    EXPECT_EQ(round(), Reach::All);
    EXPECT_EQ(round(), Reach::AllAndSettle);
    EXPECT_EQ(round(), Reach::Unsettled);
}

TEST_F(ReachRuleTest, EachRefutationInARowDoublesTheWait) {
    rule.refuted();
    rule.refuted();
    rule.refuted();
    EXPECT_EQ(round(), Reach::All);
    EXPECT_EQ(round(), Reach::All);
    EXPECT_EQ(round(), Reach::AllAndSettle);
    EXPECT_EQ(round(), Reach::Unsettled);
    rule.refuted();
    EXPECT_EQ(round(), Reach::Unsettled);
}

}  // namespace
}  // namespace gcignore
