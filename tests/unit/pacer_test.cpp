#include "paced_program.h"

namespace gcignore {
namespace {

using PacerTest = PacedProgram;

TEST_F(PacerTest, AProgramWithNothingToWinIsCollectedAsPhpWouldAndNeverFrozen) {
    run(10'000, [this] { litter(); });
    EXPECT_EQ(heap.frozen + heap.frozen_garbage, 0U);
    EXPECT_NEAR(static_cast<double>(heap.young_collections), 100, 2);
}

TEST_F(PacerTest, AnIdleProgramGetsNoWorkAndTheLongestSleep) {
    run(1000, [] {});
    EXPECT_EQ(paused, 0);
    EXPECT_EQ(heap.young_collections, 0U);
    EXPECT_EQ(pacer.time_to_next_run(), 10 * kMs);
    build();
    EXPECT_EQ(pacer.time_to_next_run(), 4 * kMs);
}

TEST_F(PacerTest, AGrowingHeapIsFrozenAndTracedAboutThreeTimesInShortPauses) {
    run(10'000, [this] { grow(); });
    EXPECT_GT(heap.frozen, kMillion - 20'000);
    EXPECT_LE(longest, 2 * settings.pause);
    EXPECT_LT(paused, kMillion * (ModelHeap::kFreeze + 3 * ModelHeap::kTrace));
}

TEST_F(PacerTest, FrozenGarbageStaysWithinTheGoalInShortPauses) {
    build();
    run(30'000, [this] { churn(); });
    start_counting();
    run(30'000, [this] { churn(); });
    EXPECT_LE(peak, kMillionObjects / 100 * 126);
    EXPECT_LE(longest, 1.5 * settings.pause);
    EXPECT_GE(rounds(Reason::Growth), 10U);
    EXPECT_LE(rounds(Reason::Growth), 16U);
}

TEST_F(PacerTest, YoungGarbageOnAFrozenHeapCallsForNoRound) {
    build();
    run(10'000, [this] { litter(); });
    // The first litter comes when all that was new has survived, and is frozen unscanned.
    const size_t first_litter = heap.frozen_garbage;
    EXPECT_LT(first_litter, 20'000U);
    start_counting();
    run(10'000, [this] { litter(); });
    EXPECT_EQ(reasons, decltype(reasons){});
    EXPECT_EQ(heap.frozen_garbage, first_litter);
}

TEST_F(PacerTest, WithNoBudgetARoundIsOnePause) {
    settings.pause = kForever;
    build();
    run(10'000, [this] {
        churn();
        ASSERT_FALSE(pacer.in_round());
    });
    EXPECT_GE(rounds(Reason::Growth), 3U);
}

TEST_F(PacerTest, ALimitLowersThePeak) {
    heap.memory_limit = kMillionObjects / 100 * 120;
    build();
    run(30'000, [this] { churn(); });
    EXPECT_LE(peak, kMillionObjects / 100 * 114);
    EXPECT_GE(rounds(Reason::MemoryLimit), 20U);
}

TEST_F(PacerTest, SlicesLeaveTheProgramHalfOfTheTimeUnlessItIsLate) {
    for (const bool is_late : {false, true}) {
        build();
        settings.full_interval = 1;
        heap.slept += 10;
        heap.frozen_garbage += is_late ? heap.frozen / 2 : 0;
        visit();
        ASSERT_TRUE(pacer.in_round());
        EXPECT_NEAR(pacer.time_to_next_run(), is_late ? 0.2 * kMs : 2 * kMs, 0.01 * kMs);
        EXPECT_EQ(visit().kind, Pause::Kind::None);
        settings.full_interval = kForever;
    }
}

TEST_F(PacerTest, GarbageThatMakesFewRootsIsCollectedByItsBytes) {
    heap.bytes_per_garbage = size_t{1} << 20U;
    run(1000, [this] { heap.roots = ++heap.young_garbage; });
    EXPECT_LE(peak, size_t{32} << 20U);
    EXPECT_EQ(heap.frozen_garbage, 0U);
}

TEST_F(PacerTest, GarbageThatWasFrozenUnscannedIsNotTakenForLive) {
    run(10'000, [this] {
        heap.young_garbage += 300;
        heap.roots += heap.roots == 0 ? 1 : 0;
    });
    EXPECT_GE(rounds(Reason::Growth), 1U);
    EXPECT_LE(peak, size_t{32} << 20U);
}

TEST_F(PacerTest, TheResidentSizeCallsForACollectionAndATrim) {
    heap.resident_per_garbage = size_t{1} << 20U;
    size_t most = 0;
    run(
        100, [&] { most = std::max(most, heap.roots = ++heap.young_garbage); }, 10 * kMs);
    EXPECT_LE(most, 18U);
    EXPECT_EQ(heap.trims, heap.young_collections);
}

TEST_F(PacerTest, FrozenGarbageNeverUsesUpTheDescriptors) {
    heap.descriptors_per_garbage = 1;
    heap.descriptor_limit = 100;
    build();
    size_t spare = 0;
    for (int opened = 0; opened < 1000; ++opened) {
        ASSERT_LT(++heap.frozen_garbage, heap.descriptor_limit);
        if (spare == 0 || --spare == 0) {
            visit();
            spare = pacer.spare_descriptors();
        }
    }
    EXPECT_GE(rounds(Reason::Resources), 10U);
}

TEST_F(PacerTest, TheIntervalBoundsHowLongHiddenGarbageWaits) {
    build();
    settings.full_interval = 60;
    heap.frozen_garbage = 10;
    heap.slept += 58;
    run(1000, [] {});
    EXPECT_EQ(heap.frozen_garbage, 10U);
    heap.slept += 2;
    run(1000, [] {});
    EXPECT_EQ(heap.frozen_garbage, 0U);
    EXPECT_EQ(rounds(Reason::Periodic), 1U);
}

TEST_F(PacerTest, WithTheCollectorOffOnlyTheScriptsCallsFree) {
    build();
    collector_enabled = false;
    run(4000, [this] { churn(); });
    EXPECT_EQ(heap.frozen_garbage, 400'000U);
    EXPECT_EQ(heap.young_collections, 0U);
    EXPECT_TRUE(pacer.in_round());
    EXPECT_EQ(pacer.time_to_next_run(), 4 * kMs);
    for (int call = 0; call < 50; ++call) {
        visit(Trigger::Script);
    }
    EXPECT_EQ(heap.frozen_garbage, 0U);
    EXPECT_GT(longest, 2 * settings.pause) << "slices that cannot come more often get longer";
}

TEST_F(PacerTest, AScriptThatCountsRootsIsGivenSomeWhenARoundWaitsForItsCall) {
    build();
    collector_enabled = false;
    heap.roots = 10'001;
    visit(Trigger::Script);
    size_t calls = 0;
    const auto tick = [&] {
        churn();
        if (heap.roots >= 10'001) {
            calls += pacer.in_round() ? 0 : 1;
            visit(Trigger::Script);
        }
    };
    run(500, tick, kMs);
    EXPECT_EQ(calls, 0U) << "once a call has shown that they survive, objects are frozen before the next";
    run(20'000, tick, kMs);
    EXPECT_GE(rounds(Reason::Growth), 4U);
    EXPECT_LE(peak, kMillionObjects * 13 / 10);
    EXPECT_LE(longest, 2 * settings.pause);
}

TEST_F(PacerTest, AScriptThatRaisesItsThresholdAfterFruitlessCallsGetsShortPauses) {
    collector_enabled = false;
    heap.visible = 20'000;
    size_t threshold = 10'001;
    size_t most_roots = 0;
    // A few objects live long, and many are replaced without a cycle, each of them a root while it lives.
    const auto tick = [&] {
        heap.visible += 10;
        heap.roots += 500;
        if (heap.roots >= threshold) {
            most_roots = std::max(most_roots, heap.roots);
            threshold = visit(Trigger::Script).freed < 100 ? threshold + 10'000 : 10'001;
        }
    };
    run(10, [&] { heap.young_garbage += 500; });
    run(5000, tick, kMs);
    EXPECT_LE(most_roots, 21'000U);
}

TEST_F(PacerTest, WithoutATimerSlicesGetLongerOnceTheGoalIsPassed) {
    build();
    has_timer = false;
    run(20'000, [this] { churn(); });
    EXPECT_LE(peak, kMillionObjects * 15 / 10);
}

TEST_F(PacerTest, AScriptThatCallsWithFewRootsIsGivenNone) {
    build();
    collector_enabled = false;
    visit(Trigger::Script);
    heap.frozen_garbage = kMillion;
    run(10'000, [] {});
    EXPECT_TRUE(pacer.in_round());
    EXPECT_EQ(heap.roots, 0U);
}

TEST_F(PacerTest, IdleTimeDoesWhatWillSoonBeDue) {
    heap.roots = heap.young_garbage = 7000;
    EXPECT_EQ(visit(Trigger::Idle).kind, Pause::Kind::None);
    heap.roots = heap.young_garbage = 8000;
    EXPECT_EQ(visit().kind, Pause::Kind::None);
    EXPECT_EQ(visit(Trigger::Idle).freed, 8000U);
}

TEST_F(PacerTest, OutsideAutomaticModeOnlyIdleTimeRunsADueRound) {
    heap.automatic = false;
    heap.frozen = kMillion;
    pacer.script_froze();
    heap.frozen_garbage = 240'000;
    EXPECT_FALSE(pacer.full_due(heap.read(false)));
    EXPECT_EQ(visit(Trigger::Idle).kind, Pause::Kind::None);
    heap.frozen_garbage = 250'000;
    EXPECT_TRUE(pacer.full_due(heap.read(false)));
    EXPECT_EQ(visit(Trigger::Idle).kind, Pause::Kind::Full);
    EXPECT_EQ(visit(Trigger::Script).kind, Pause::Kind::Young);
    while (pacer.has_jobs()) {
        visit(Trigger::Idle);
    }
    EXPECT_EQ(heap.frozen_garbage, 0U);
    EXPECT_FALSE(pacer.full_due(heap.read(false)));
    settings.full_interval = 60;
    heap.slept += 60;
    EXPECT_TRUE(pacer.full_due(heap.read(false)));
}

TEST_F(PacerTest, WasteThatFreezingDoesNotCureLeadsToOneSearch) {
    heap.array_waste = 10 * kMs;
    run(10'000, [this] { litter(); });
    EXPECT_EQ(heap.searches, 1U);
    EXPECT_LT(paused, 0.1 + 3 * 10 * kMs);
}

TEST_F(PacerTest, YoungCollectionsThatAreAllOverTheBudgetDoNotStarveARound) {
    build();
    heap.frozen_garbage = kMillion;
    const auto litter_heavily = [this] {
        heap.young_garbage += 30'000;
        heap.roots += 30'000;
    };
    run(1000, litter_heavily, 10 * kMs);
    EXPECT_LT(heap.frozen_garbage, kMillion / 10);
}

TEST_F(PacerTest, RootsAreKeptOnlyForAScriptThatAsksOften) {
    build();
    for (const int calls : {1, 2}) {
        heap.slept += 100;
        for (int call = 0; call < calls; ++call) {
            pacer.exact_collection_ran({});
            EXPECT_TRUE(heap.keeps_roots);
        }
        litter();
        visit(Trigger::FullBuffer);
        EXPECT_EQ(heap.keeps_roots, calls == 2);
    }
    // Each of these wastes half of the price.
    for (int collection = 0; collection < 2; ++collection) {
        litter();
        visit(Trigger::FullBuffer);
    }
    EXPECT_FALSE(heap.keeps_roots);
}

TEST_F(PacerTest, AnIncompleteFullCollectionGivesUpTheRootsAndEndsTheRound) {
    build();
    heap.frozen_garbage = kMillion;
    visit();
    pacer.exact_collection_ran({});
    pacer.full_collection_ran(true, true);
    EXPECT_FALSE(pacer.in_round());
    EXPECT_TRUE(heap.keeps_roots);
    pacer.full_collection_ran(true, false);
    EXPECT_FALSE(heap.keeps_roots);
}

TEST_F(PacerTest, AHeapThatMadeNoRootsIsFrozenBeforeItIsFirstScanned) {
    visit();
    heap.visible = kMillion;
    run(1000, [this] { litter(); });
    EXPECT_EQ(heap.frozen, kMillion);
    EXPECT_LE(longest, 2 * settings.pause);
}

}  // namespace
}  // namespace gcignore
