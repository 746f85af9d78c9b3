#include "gcignore/pacer/rules.h"

#include <gtest/gtest.h>

#include "units.h"

namespace gcignore {
namespace {

Collection wasting(Seconds waste, size_t roots = 0, size_t freed = 0) {
    return {waste, waste, roots, freed};
}

Reading with_objects(size_t count) {
    Reading reading;
    reading.object_slots = count;
    reading.hidden = count;
    reading.growth_percent = 25;
    return reading;
}

Reading with_megabytes(size_t count) {
    Reading reading;
    reading.usage[kMemory].used = count << 20U;
    return reading;
}

TEST(SearchRule, WithoutPhpsAllocatorThePriceGoesByTheResidentSize) {
    Reading reading;
    reading.usage[kResident].used = size_t{100} << 20U;
    SearchRule rule;
    rule.collected(wasting(20 * kMs));
    EXPECT_FALSE(rule.is_due(reading));
    rule.collected(wasting(2 * kMs));
    EXPECT_TRUE(rule.is_due(reading));
}

TEST(CpuShare, FutileWorkGetsHalfOfTheTimeAfterOneBurst) {
    CpuShare share;
    EXPECT_TRUE(share.allows(100));
    share.charge(49 * kMs);
    EXPECT_TRUE(share.allows(100));
    share.charge(101 * kMs);
    EXPECT_FALSE(share.allows(100.19));
    EXPECT_TRUE(share.allows(100.21));
}

TEST(FreezeRule, BuysOnceTheRentHasPassedTheLastPrice) {
    FreezeRule rule;
    rule.collected(wasting(1.5 * kMs), {});
    EXPECT_FALSE(rule.is_due());
    rule.collected(wasting(1 * kMs), {});
    EXPECT_TRUE(rule.is_due());
    rule.froze(1000, 10 * kMs, true, {});
    rule.collected(wasting(9 * kMs), {});
    EXPECT_FALSE(rule.is_due());
    EXPECT_TRUE(rule.was_clean());
    rule.collected(wasting(2 * kMs), {});
    EXPECT_TRUE(rule.is_due());
    EXPECT_FALSE(rule.was_clean());
}

TEST(FreezeRule, ObjectsThatDieFrozenRaiseThePriceByTheirTracing) {
    FreezeRule rule;
    rule.froze(10'000, 0, true, {});
    // Half died, and 25,000 deaths call for one trace of 50 ms: a microsecond for each object frozen.
    rule.round_ended(5'000, 50 * kMs, with_objects(99'999));
    rule.froze(10'000, 0, true, {});
    rule.collected(wasting(9.9 * kMs), {});
    EXPECT_FALSE(rule.is_due());
    rule.collected(wasting(0.2 * kMs), {});
    EXPECT_TRUE(rule.is_due());
}

TEST(FreezeRule, FreezesFirstWhileSurvivorsOutnumberGarbageEightToOne) {
    for (const size_t freed : {1000U, 1001U}) {
        FreezeRule rule;
        rule.collected(wasting(0, 0, freed), {});
        rule.froze(8000, 0, true, {});
        EXPECT_EQ(rule.goes_first({}, kForever), freed == 1000) << freed;
    }
}

TEST(FreezeRule, LearnsNothingFromAFewObjectsOrFromUnscannedOnes) {
    FreezeRule rule;
    rule.froze(99, 0, true, {});
    rule.froze(8000, 0, false, {});
    EXPECT_FALSE(rule.goes_first({}, kForever));
}

TEST(FreezeRule, StopsFreezingFirstInAStoreThatIsMostlyEmpty) {
    for (const Seconds time : {1 * kMs, 1.2 * kMs}) {
        FreezeRule rule;
        rule.froze(8000, 0, true, {});
        rule.froze(1000, time, false, {});
        EXPECT_EQ(rule.goes_first({}, kForever), time == 1 * kMs) << time;
    }
}

TEST(FreezeRule, StopsFreezingFirstWhileRoundsFindGarbage) {
    FreezeRule rule;
    rule.froze(8000, 0, true, {});
    rule.round_has_freed(1000);
    EXPECT_TRUE(rule.goes_first({}, kForever));
    rule.round_has_freed(1001);
    EXPECT_FALSE(rule.goes_first({}, kForever));
    rule.round_ended(1001, 0, with_objects(8000));
    rule.froze(8000, 0, true, {});
    EXPECT_FALSE(rule.goes_first({}, kForever));
    rule.round_ended(0, 0, with_objects(8000));
    rule.froze(8000, 0, true, {});
    EXPECT_TRUE(rule.goes_first({}, kForever));
}

TEST(FreezeRule, FreezesFirstIfTooManyObjectsHaveNeverBeenScanned) {
    FreezeRule rule;
    EXPECT_FALSE(rule.goes_first(with_objects(39'000), 2 * kMs));
    EXPECT_TRUE(rule.goes_first(with_objects(41'000), 2 * kMs));
    rule.collected(wasting(0, 10'000), with_objects(41'000));
    EXPECT_FALSE(rule.goes_first(with_objects(41'000), 2 * kMs));
    rule.froze(0, 0, false, with_objects(100'000));
    EXPECT_FALSE(rule.goes_first(with_objects(139'000), 2 * kMs));
}

TEST(SearchRule, WasteThatTheRootsExplainPaysNoRent) {
    SearchRule rule;
    rule.collected(wasting(3.9 * kMs, 10'000));
    EXPECT_FALSE(rule.is_due(with_megabytes(1)));
    rule.collected(wasting(5 * kMs, 10'000));
    EXPECT_TRUE(rule.is_due(with_megabytes(4)));
    EXPECT_FALSE(rule.is_due(with_megabytes(5)));
}

TEST(SearchRule, EachFruitlessSearchDoublesThePriceButNotForEver) {
    SearchRule rule;
    for (const double patience : {2, 4, 8, 16, 32, 32, 1}) {
        rule.searched(10 * kMs, patience == 1);
        rule.collected(wasting((10 * patience - 1) * kMs));
        EXPECT_FALSE(rule.is_due({})) << patience;
        rule.collected(wasting(2 * kMs));
        EXPECT_TRUE(rule.is_due({})) << patience;
    }
}

TEST(SearchRule, ASearchIsPricedAtThreeTraces) {
    SearchRule rule;
    rule.traced(10 * kMs);
    rule.collected(wasting(29 * kMs));
    EXPECT_FALSE(rule.is_due({}));
    rule.collected(wasting(2 * kMs));
    EXPECT_TRUE(rule.is_due({}));
}

TEST(SearchRule, GlancesEachTimeThatMemoryHasGrownByHalf) {
    SearchRule rule;
    EXPECT_FALSE(rule.wants_glance(with_megabytes(2)));
    EXPECT_TRUE(rule.wants_glance(with_megabytes(3)));
    rule.glanced(with_megabytes(100));
    EXPECT_FALSE(rule.wants_glance(with_megabytes(152)));
    EXPECT_TRUE(rule.wants_glance(with_megabytes(153)));
}

TEST(YoungSize, ShrinksToFitAndGrowsBackByDoubling) {
    YoungSize size;
    size.collected({10 * kMs, 0, 10'001, 0}, 2 * kMs);
    EXPECT_EQ(size.roots(), 1000U);
    size.collected({0.01 * kMs, 0, 999, 0}, 2 * kMs);
    EXPECT_EQ(size.roots(), 1000U);
    for (const size_t roots : {2000U, 4000U, 8000U, 10'000U}) {
        size.collected({0.01 * kMs, 0, size.roots(), 0}, 2 * kMs);
        EXPECT_EQ(size.roots(), roots);
    }
}

TEST(YoungSize, LeavesTheTriggerToPhpForAWhileIfSmallCollectionsDoNotHelp) {
    YoungSize size;
    int tries = 0;
    for (; size.roots() != SIZE_MAX; ++tries) {
        size.collected(wasting(10 * kMs, size.roots()), 2 * kMs);
    }
    EXPECT_EQ(tries, 5);
    int rested = 0;
    for (; size.roots() == SIZE_MAX; ++rested) {
        size.collected(wasting(10 * kMs, 10'000), 2 * kMs);
    }
    EXPECT_EQ(rested, 64);
}

TEST(ProofSize, AProofThatDoesNotHelpTakesSevenPercent) {
    ProofSize size;
    for (int collection = 0; collection < 100; ++collection) {
        size.collected(wasting(1.5 * kMs));
    }
    EXPECT_NEAR(static_cast<double>(size.values()), 7000, 1);
}

TEST(ProofSize, StaysNearTheSizeThatHelpsAndSometimesMeasuresWithoutOne) {
    ProofSize size;
    int without = 0;
    for (int collection = 0; collection < 1000; ++collection) {
        without += size.values() == 0 ? 1 : 0;
        EXPECT_LE(size.values(), 1001U);
        size.collected(wasting(size.values() >= 500 ? 0 : 1.5 * kMs));
    }
    EXPECT_EQ(without, 4);
}

TEST(YoungSize, CountsTheRootsThatAFreezeHasTakenAway) {
    YoungSize size;
    size.collected({10 * kMs, 0, 10'000, 10'000}, 2 * kMs);
    ASSERT_EQ(size.roots(), 1000U);
    size.freeze_goes_first(1000);
    size.collected({0.01 * kMs, 0.01 * kMs, 20, 0}, 2 * kMs);
    EXPECT_EQ(size.roots(), 2000U);
}

TEST(YoungSize, DoesNotShrinkForAnArrayThatAllRootsShare) {
    YoungSize size;
    for (int collection = 0; collection < 10; ++collection) {
        size.freeze_goes_first(size.roots());
        size.collected({1.5 * kMs, 1.5 * kMs, size.roots(), 0}, 2 * kMs);
    }
    EXPECT_GE(size.roots(), 2400U);
}

TEST(CallRule, CountsOnTheRootsOfVisibleObjectsToo) {
    CallRule rule;
    rule.called(10'001, 5000);
    EXPECT_EQ(rule.roots_for_call(0, 4000, 9000), 10'001U);
    rule.added(6001);
    EXPECT_EQ(rule.roots_for_call(1, 10'001, 9000), 13'000U);
}

}  // namespace
}  // namespace gcignore
