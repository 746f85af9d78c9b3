#include "paced_program.h"

namespace gcignore {
namespace {

class PacerRoundTest : public PacedProgram {
protected:
    // Goes over the same live arrays again and again.
    void go_over_arrays(size_t times, size_t arrays = 30'000) {
        run(times, [&] {
            const size_t count = std::min<size_t>(20, arrays - heap.array_roots);
            heap.array_roots += count;
            heap.roots += count;
        });
    }
};

TEST_F(PacerRoundTest, ArraysThatBecomeRootsAgainAndAgainAreSweptNotScanned) {
    build();
    go_over_arrays(20'000);
    EXPECT_GE(rounds(Reason::ManyRoots), 1U);
    start_counting();
    go_over_arrays(100'000);
    EXPECT_EQ(heap.scanned_arrays, 0U);
    EXPECT_EQ(paused, 0);
}

TEST_F(PacerRoundTest, APileThatNoTraceSweepsIsTriedSeldom) {
    build();
    heap.are_arrays_reached = false;
    settings.pause = kMs;
    go_over_arrays(500'000, kMillion);
    EXPECT_GE(rounds(Reason::ManyRoots), 1U);
    EXPECT_LT(heap.traced * ModelHeap::kTrace, heap.scanned_arrays * ModelHeap::kScanArray / 10);
}

TEST_F(PacerRoundTest, NoRootsPileUpWithoutATimer) {
    has_timer = false;
    build();
    go_over_arrays(20'000);
    EXPECT_EQ(rounds(Reason::ManyRoots), 0U);
    EXPECT_GT(heap.scanned_arrays, 380'000U);
}

TEST_F(PacerRoundTest, GarbageThatBeginsBehindAPileStaysWithinTheGoalAndBringsYoungCollectionsBack) {
    build();
    go_over_arrays(30'000);
    start_counting();
    run(30'000, [this] { litter(); });
    EXPECT_LE(peak, kMillionObjects * 13 / 10);
    EXPECT_LE(longest, 2 * settings.pause);
    start_counting();
    run(30'000, [this] { litter(); });
    EXPECT_EQ(heap.traced, 0U);
}

TEST_F(PacerRoundTest, AShortRoundThatLeavesThePileIsWidened) {
    heap.are_arrays_old = true;
    run(100'000, [this] {
        heap.visible += 10;
        heap.array_roots += 20;
        heap.roots += 30;
    });
    EXPECT_LE(longest, 2 * settings.pause);
    EXPECT_LT(heap.scanned_arrays, kMillion);
}

TEST_F(PacerRoundTest, OldObjectsThatDieWhileTheHeapGrowsAreFoundByTheNextRound) {
    build();
    heap.frozen_garbage = heap.frozen / 4;
    heap.frozen -= heap.frozen_garbage;
    run(3000, [this] { grow(); });
    EXPECT_EQ(heap.frozen_garbage, 0U);
}

TEST_F(PacerRoundTest, ShortRoundsDoNotPutOffThePeriodicOne) {
    build();
    run(4000, [this] { grow(); });
    start_counting();
    settings.full_interval = 60;
    heap.frozen_garbage = 10;
    heap.slept += 55;
    run(4000, [this] { grow(); });
    ASSERT_GE(rounds(Reason::Growth), 1U);
    ASSERT_EQ(heap.frozen_garbage, 10U);
    heap.slept += 5;
    run(1000, [] {});
    EXPECT_EQ(heap.frozen_garbage, 0U);
}

TEST_F(PacerRoundTest, AShortRoundDoesNotTakeDescriptorsThatItHasNotLookedAtForLive) {
    build();
    run(4000, [this] { grow(); });
    heap.descriptors_per_garbage = 1;
    heap.frozen_garbage = 30;
    run(4000, [this] { grow(); });
    ASSERT_EQ(heap.frozen_garbage, 30U);
    heap.frozen_garbage += 2;
    run(1000, [] {});
    EXPECT_EQ(heap.frozen_garbage, 0U);
}

TEST_F(PacerRoundTest, TheLastDescriptorsGetAWholeRoundThoughOneIsJustEnding) {
    heap.descriptors_per_garbage = 1;
    heap.descriptor_limit = 100;
    build();
    while (!pacer.in_round()) {
        go_over_arrays(1);
    }
    while (heap.array_roots > 1000) {
        run(1, [] {});
    }
    ASSERT_TRUE(pacer.in_round());
    heap.frozen_garbage = 95;
    visit();
    EXPECT_EQ(heap.frozen_garbage, 0U);
}

TEST_F(PacerRoundTest, OutsideAutomaticModeNoRoundIsShort) {
    heap.automatic = false;
    heap.frozen = kMillion;
    pacer.script_froze();
    for (int round = 0; round < 4; ++round) {
        heap.frozen += heap.frozen / 3;
        heap.frozen_garbage = 10;
        do {
            visit(Trigger::Idle);
        } while (pacer.has_jobs());
        EXPECT_EQ(heap.frozen_garbage, 0U) << round;
    }
}

TEST_F(PacerRoundTest, ResidentGarbageThatIsMadeDuringARoundDoesNotRaiseTheGoal) {
    build();
    heap.resident_per_garbage = size_t{1} << 20U;
    size_t most = 0;
    run(
        2000, [&] { most = std::max(most, ++heap.frozen_garbage); }, 2 * kMs);
    EXPECT_LE(most, 45U);
}

}  // namespace
}  // namespace gcignore
