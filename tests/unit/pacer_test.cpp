#include <gtest/gtest.h>

#include "paced_program.h"

namespace gcignore {
namespace {

// Twice the default budget, in scans.
constexpr double kTwoBudgets = 80'000;

class PacerTest : public testing::Test {
protected:
    // Half a million objects, which die at the step given.
    void build(size_t dies_at = SIZE_MAX) {
        program.run(500, [dies_at](ModelHeap& model, size_t /*step*/) { model.add({1000, dies_at}); });
        program.run(100, [](ModelHeap& /*model*/, size_t /*step*/) {});
        program.reasons = {};
        heap.traced = 0;
    }

    // Old objects die, with no root, and others take their place.
    static void replace_oldest(ModelHeap& model, size_t step) {
        const auto is_alive = [](const ModelHeap::Cohort& cohort) { return !cohort.is_dead; };
        std::find_if(model.cohorts.begin(), model.cohorts.end(), is_alive)->dies_at = step;
        model.add({1000});
    }

    static void root_arrays(ModelHeap& model, size_t /*step*/) { model.array_roots += 1000; }

    size_t freezes_while_growing(int steps) {
        size_t freezes = 0;
        for (int step = 0; step < steps; ++step) {
            const size_t frozen = program.frozen();
            program.run(1, growing());
            freezes += program.frozen() > frozen ? 1 : 0;
        }
        return freezes;
    }

    PacedProgram program{true};
    ModelHeap& heap = program.heap;
};

TEST_F(PacerTest, AProgramWithNothingToWinIsCollectedAsPhpWouldAndNeverFrozen) {
    PacedProgram stock(false);
    stock.run(2000, churning(3));
    program.run(2000, churning(3));
    EXPECT_EQ(program.frozen(), 0U);
    EXPECT_EQ(heap.young_collections, stock.heap.young_collections);
}

TEST_F(PacerTest, ObjectsThatNoCollectionScansAgainAreNotFrozen) {
    heap.has_hub = false;
    program.run(2000, churning(300));
    EXPECT_EQ(program.frozen(), 0U);
}

TEST_F(PacerTest, AnIdleProgramGetsNoWork) {
    program.run(1000, [](ModelHeap& /*model*/, size_t /*step*/) {});
    EXPECT_EQ(heap.work, 0);
    EXPECT_EQ(program.wake.roots, SIZE_MAX);
}

TEST_F(PacerTest, AGrowingHeapIsFrozenAndTracedUnderThreeTimesInShortPauses) {
    program.run(2000, growing());
    EXPECT_GT(program.frozen(), 1'900'000U);
    EXPECT_LT(heap.traced, 3 * program.frozen());
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, FrozenGarbageStaysWithinTheGoalInShortPauses) {
    build();
    const size_t live = heap.read(true).memory();
    program.run(2000, replace_oldest);
    EXPECT_GT(program.full_collections(Reason::Growth), 0U);
    EXPECT_LT(program.peaks[kMemory], live * 14 / 10);
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, YoungGarbageOnAFrozenHeapSoonCallsForNoFullCollection) {
    build();
    program.run(500, churning(0));
    program.reasons = {};
    program.run(2000, churning(0));
    EXPECT_EQ(program.full_collections(Reason::Growth), 0U);
}

TEST_F(PacerTest, ADroppedHeapIsFoundThoughTheNextGrowsAsItDid) {
    build(600);
    const size_t first = heap.read(true).memory();
    program.run(500, growing());
    EXPECT_LT(program.peaks[kMemory], first * 13 / 10);
}

TEST_F(PacerTest, FreezingStopsOnceFrozenObjectsDieYoung) {
    program.run(400, in_batches(40));
    heap.traced = 0;
    program.run(2000, in_batches(40));
    EXPECT_EQ(heap.traced, 0U);
}

TEST_F(PacerTest, TheFewFrozenObjectsThatOutliveTheRestAreThawed) {
    heap.add({50});
    program.run(39, in_batches(40));
    ASSERT_GT(program.frozen(), 0U);
    program.run(400, in_batches(40));
    EXPECT_EQ(program.frozen(), 0U);
}

TEST_F(PacerTest, AStoreThatWasOnceLargeIsNotPassedForEachFewNewObjects) {
    heap.free_slots = 4'000'000;
    const size_t freezes = freezes_while_growing(500);
    EXPECT_GE(freezes, 1U);
    EXPECT_LE(freezes, 5U);
}

TEST_F(PacerTest, WithNoBudgetAFullCollectionIsOnePause) {
    build();
    program.settings.pause = kForever;
    program.has_polls = false;
    program.run(500, [this](ModelHeap& model, size_t step) {
        ASSERT_FALSE(program.pacer.in_full_collection());
        replace_oldest(model, step);
    });
    EXPECT_GT(program.full_collections(Reason::Growth), 0U);
}

TEST_F(PacerTest, ALimitOrAContainerLowersThePeak) {
    for (size_t ModelHeap::*limit : {&ModelHeap::memory_limit, &ModelHeap::container_limit}) {
        PacedProgram limited(true);
        limited.run(500, growing());
        limited.heap.*limit = limited.heap.read(true).memory() * 12 / 10;
        limited.run(1000, replace_oldest);
        EXPECT_LT(limited.peaks[kMemory], limited.heap.*limit);
        EXPECT_GT(limited.full_collections(Reason::MemoryLimit), 0U);
    }
}

TEST_F(PacerTest, GarbageThatMakesFewRootsIsCollectedByItsBytes) {
    program.run(1000, [](ModelHeap& model, size_t step) { model.add({1, step, kMegabytes}); });
    EXPECT_LT(program.peaks[kMemory], 32 * kMegabytes);
}

TEST_F(PacerTest, TheResidentSizeCallsForACollection) {
    program.run(1000, [](ModelHeap& model, size_t step) { model.add({1, step, 0, 0, kMegabytes / 4}); });
    EXPECT_LT(program.peaks[kResident], 32 * kMegabytes);
}

TEST_F(PacerTest, FrozenGarbageKeepsTheDescriptorsBelowWhatSelectTakes) {
    heap.descriptor_limit = 20'000;
    program.run(6000, [](ModelHeap& model, size_t step) {
        model.add({1, step + 950, 0, 1});
        model.add({step < 300 ? size_t{1000} : size_t{100}, step < 300 ? SIZE_MAX : step});
    });
    EXPECT_GT(program.full_collections(Reason::Resources), 0U);
    EXPECT_LT(program.peaks[kDescriptors], 1024U);
}

TEST_F(PacerTest, BurstsOfLiveDescriptorsUpToTheLimitCostAFewCollectionsEach) {
    heap.descriptor_limit = 1024;
    build();
    const auto burst = [this] {
        program.run(1020, [](ModelHeap& model, size_t /*step*/) { model.add({1, SIZE_MAX, 0, 1}); });
        for (ModelHeap::Cohort& cohort : heap.cohorts) {
            cohort.descriptors = 0;
        }
        program.run(100, [](ModelHeap& /*model*/, size_t /*step*/) {});
    };
    for (int count = 0; count < 4; ++count) {
        burst();
    }
    program.reasons = {};
    burst();
    EXPECT_LE(program.full_collections(Reason::Resources), 3U);
}

TEST_F(PacerTest, LiveDescriptorsPassThatLimitAtTheCostOfAFewCollections) {
    heap.descriptor_limit = 20'000;
    build();
    program.run(2000, [](ModelHeap& model, size_t /*step*/) { model.add({1, SIZE_MAX, 0, 1}); });
    EXPECT_LT(program.full_collections(Reason::Resources), 25U);
}

TEST_F(PacerTest, ABurstOfLiveDescriptorsFarFromTheLimitMakesNoLongPause) {
    heap.descriptor_limit = 20'000;
    build();
    program.longest = 0;
    program.run(10, [](ModelHeap& model, size_t /*step*/) { model.add({50, SIZE_MAX, 0, 1}); });
    program.run(200, churning(0));
    EXPECT_GT(program.full_collections(Reason::Resources), 0U);
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, ALeapOfTheResidentSizeMakesNoLongPause) {
    build();
    program.longest = 0;
    heap.add({1, SIZE_MAX, 0, 0, 300 * kMegabytes});
    program.run(200, churning(0));
    EXPECT_GT(program.full_collections(Reason::ResidentSize), 0U);
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, TheIntervalBoundsHowLongHiddenGarbageWaits) {
    program.settings.full_interval = 60;
    build(600);
    const auto trickle = [](ModelHeap& model, size_t step) { model.add({1, step}); };
    program.run(500, trickle);
    EXPECT_GT(program.frozen(), 400'000U);
    heap.clock += 60;
    program.run(500, trickle);
    EXPECT_EQ(program.full_collections(Reason::Periodic), 1U);
    EXPECT_LT(program.frozen(), 1000U);
}

TEST_F(PacerTest, WithTheCollectorOffOnlyTheScriptsCallsFree) {
    build();
    program.collector_enabled = false;
    program.run(300, replace_oldest);
    EXPECT_EQ(program.wake.roots, 0U);
    EXPECT_EQ(program.freed_at_polls, 0U);
    for (int call = 0; call < 100 && program.pacer.has_jobs(); ++call) {
        program.turn(Trigger::Call);
    }
    EXPECT_EQ(program.full_collections(Reason::Growth), 1U);
}

TEST_F(PacerTest, IdleTimeDoesWhatWillSoonBeDue) {
    program.run(8, churning(0));
    EXPECT_EQ(program.turn(Trigger::Poll), 0);
    EXPECT_GT(program.turn(Trigger::Step), 0);
}

TEST_F(PacerTest, OutsideAutomaticModeOnlyIdleTimeRunsADueFullCollection) {
    program.automatic = program.has_polls = false;
    heap.add({100'000});
    heap.execute({Action::Kind::Freeze});
    program.pacer.script_froze(heap.read(false));
    EXPECT_EQ(program.turn(Trigger::Step), 0);
    program.run(50, growing());
    EXPECT_EQ(heap.traced, 0U);
    EXPECT_TRUE(program.pacer.full_due(heap.read(false)));
    do {
        program.turn(Trigger::Step);
    } while (program.pacer.has_jobs());
    EXPECT_EQ(heap.traced, 150'000U);
    EXPECT_FALSE(program.pacer.full_due(heap.read(false)));
}

TEST_F(PacerTest, ArraysThatBecomeRootsAgainAndAgainAreSoonLeftAlone) {
    build();
    const auto pass = [](ModelHeap& model, size_t /*step*/) {
        model.array_roots = std::min<size_t>(model.array_roots + 1000, 200'000);
    };
    program.run(3000, pass);
    const double work = heap.work;
    program.run(3000, pass);
    EXPECT_EQ(heap.work, work);
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, WhileRootsAreDeferredTheFreezesOfALargeHeapAreFarApart) {
    build();
    program.run(200, root_arrays);
    ASSERT_GT(heap.array_roots, 2 * kStockRoots);
    const size_t freezes = freezes_while_growing(100);
    EXPECT_GE(freezes, 1U);
    EXPECT_LE(freezes, 5U);
}

// Blanks must fill what the roots leave of it, for each slice that frees.
TEST_F(PacerTest, TheThresholdFollowsTheDeferredRoots) {
    build();
    program.run(200, root_arrays);
    ASSERT_GT(heap.array_roots, 2 * kStockRoots);
    EXPECT_GT(program.pacer.least_threshold(heap.array_roots), heap.array_roots);
    EXPECT_LE(program.pacer.least_threshold(0), kStockRoots);
}

// Only PHP's collector finds a dead cycle of arrays.
TEST_F(PacerTest, AYoungCollectionFollowsEachTraceThatPrunes) {
    build();
    for (size_t traces = 1; traces <= 3; ++traces) {
        while (program.full_collections(Reason::ManyRoots) < traces) {
            program.run(1, root_arrays);
        }
        const size_t collections = heap.young_collections;
        program.run(20, root_arrays);
        EXPECT_GT(heap.young_collections, collections);
    }
}

// It would miss the arrays that visible objects hold.
TEST_F(PacerTest, ATraceThatPrunesComesAfterAFreeze) {
    build();
    program.run(200, root_arrays);
    ASSERT_GT(heap.array_roots, 2 * kStockRoots);
    heap.add({1, SIZE_MAX, 12 * kMegabytes});
    heap.clock += 1;
    program.turn(Trigger::Poll);
    EXPECT_TRUE(program.pacer.in_full_collection());
    EXPECT_EQ(program.frozen(), 500'001U);
}

TEST_F(PacerTest, ACallFreesItsYoungGarbageThoughPruningIsDue) {
    build();
    program.run(200, root_arrays);
    ASSERT_GT(heap.array_roots, 2 * kStockRoots);
    heap.add({1, 0, 12 * kMegabytes});
    heap.age(0);
    program.turn(Trigger::Call);
    EXPECT_FALSE(heap.cohorts.back().is_dead);
}

// It misses the arrays that become roots behind it.
TEST_F(PacerTest, ATraceThatPrunesOutrunsTheProgram) {
    build();
    while (heap.traced == 0) {
        program.run(1, root_arrays);
    }
    double own_work = 0;
    for (; program.pacer.in_full_collection(); own_work += PacedProgram::kOwnWork) {
        program.run(1, root_arrays);
    }
    EXPECT_EQ(program.full_collections(Reason::ManyRoots), 1U);
    EXPECT_LT(own_work, ModelHeap::kTrace * static_cast<double>(heap.traced) / 2);
}

TEST_F(PacerTest, IdleTimeComesToAnEndIfAllFrozenObjectsGoWhileRootsAreDeferred) {
    build();
    program.run(200, root_arrays);
    ASSERT_GT(heap.array_roots, 2 * kStockRoots);
    heap.cohorts = {{1, SIZE_MAX, 200 * kMegabytes}};
    program.turn(Trigger::Step);
    EXPECT_FALSE(program.pacer.has_jobs());
}

TEST_F(PacerTest, AHeapThatMadeNoRootsIsFrozenBeforeItIsFirstScanned) {
    program.run(500, [](ModelHeap& model, size_t /*step*/) {
        model.add({1000});
        model.roots = 0;
    });
    program.run(100, churning(0));
    EXPECT_GE(program.frozen(), 500'000U);
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, WhatABootWithTheCollectorOffHasBuiltIsFrozenBeforeItIsFirstScanned) {
    program.collector_enabled = false;
    heap.add({90'000});
    program.turn(Trigger::Call);
    EXPECT_EQ(program.frozen(), 90'000U);
    EXPECT_LT(program.longest, 90'000 / 2);
}

TEST_F(PacerTest, AHeapThatGrewUnwatchedIsTracedInSlicesAllTheSame) {
    program.turn(Trigger::Poll);
    for (int cohort = 0; cohort < 1000; ++cohort) {
        heap.add({1000});
    }
    heap.roots = 0;
    program.run(300, churning(0));
    EXPECT_GE(heap.traced, 1'000'000U);
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, SlicesDoNotGrowByTheRoomOfAHeapThatIsLongOutgrown) {
    heap.add({10});
    heap.execute({Action::Kind::Freeze});
    program.turn(Trigger::Poll);
    for (int cohort = 0; cohort < 1000; ++cohort) {
        heap.add({1000});
    }
    heap.execute({Action::Kind::Freeze});
    program.run(40, [](ModelHeap& model, size_t /*step*/) { model.add({1, SIZE_MAX, kMegabytes}); });
    EXPECT_GE(heap.traced, 1'000'000U);
    EXPECT_LT(program.longest, kTwoBudgets);
}

TEST_F(PacerTest, OnlyTheFirstCallIsTakenForTheEndOfABoot) {
    program.collector_enabled = false;
    for (const size_t objects : {1000, 90'000}) {
        heap.add({objects, 0});
        heap.age(0);
        program.turn(Trigger::Call);
        EXPECT_TRUE(heap.cohorts.empty()) << objects;
    }
}

TEST(LastResortTest, ALevelThatWasNoHelpIsForgottenOnceMemoryHasFallenFarBelowIt) {
    const Settings settings;
    Sample sample;
    sample.container_limit = 100 * kMegabytes;
    sample.usage[kMemory].used = 99 * kMegabytes;
    LastResort resort;
    resort.ran(sample, Goals(settings));
    sample.usage[kMemory].used = 95 * kMegabytes;
    resort.observe(sample);
    EXPECT_GT(resort.container_danger(sample), 99 * kMegabytes);
    sample.usage[kMemory].used = 50 * kMegabytes;
    resort.observe(sample);
    EXPECT_LT(resort.container_danger(sample), 95 * kMegabytes);
}

TEST(ExactCallsTest, RootsAreKeptOnlyForAScriptThatAsksOften) {
    Sample sample;
    sample.object_slots = 100'000;
    ExactCalls calls;
    calls.called(sample);
    EXPECT_FALSE(calls.keeps_roots(sample));
    calls.passed(10'000);
    calls.called(sample);
    EXPECT_TRUE(calls.keeps_roots(sample));

    Collection wasteful;
    wasteful.opened = 3 * sample.object_slots;
    calls.collected(wasteful);
    EXPECT_FALSE(calls.keeps_roots(sample));
    calls.passed(1'000'000);
    calls.called(sample);
    EXPECT_FALSE(calls.keeps_roots(sample));
}

}  // namespace
}  // namespace gcignore
