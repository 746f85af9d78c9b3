#include "gcignore/core/policy.h"

#include <gtest/gtest.h>

#include <utility>

namespace gcignore {
namespace {

constexpr Seconds kScanPerObject = 100e-9;
constexpr Seconds kTracePerObject = 35e-9;
constexpr Seconds kFreezePerObject = 12e-9;
constexpr Seconds kFreePerObject = 200e-9;
constexpr size_t kBytesPerObject = 100;
constexpr size_t kRoots = 10'000;

// What a program does between two collections, in objects.
struct Phase {
    size_t kept = 0;
    size_t short_lived = 0;
    size_t old_dropped = 0;
    // Whether the roots lead to the old objects.
    bool reaches_old = true;
};

// Takes turns as the engine does, and keeps the account of stock PHP beside its own.
struct Simulation {
    void run(size_t turns, const Phase& phase) {
        for (; turns > 0; --turns) {
            step_program(phase);
            take_turn(phase);
        }
    }

    void step_program(const Phase& phase) {
        const size_t hidden_dropped = std::min(phase.old_dropped, frozen);
        frozen -= hidden_dropped;
        frozen_garbage += hidden_dropped;
        visible += phase.kept - (phase.old_dropped - hidden_dropped);
        garbage += phase.short_lived + phase.old_dropped - hidden_dropped;
        clock += 0.01;
        const size_t stock_garbage = phase.short_lived + phase.old_dropped;
        stock_time += cost(phase.reaches_old ? visible + frozen : phase.kept, kScanPerObject) +
                      cost(stock_garbage, kFreePerObject);
        stock_peak = std::max(stock_peak, visible + frozen + stock_garbage);
        peak = std::max(peak, objects());
    }

    void take_turn(const Phase& phase) {
        Handling handling = Handling::Young;
        if (policy.freezes_first()) {
            freeze(false);
            handling = policy.handling_of(kRoots, 0, reading());
        }
        Collection young;
        if (handling == Handling::Young) {
            const size_t scanned = phase.reaches_old ? visible : std::min(visible, phase.kept);
            young = {cost(scanned, kScanPerObject) + cost(garbage, kFreePerObject), kRoots, garbage};
            garbage = 0;
        }
        time += young.time;
        policy.young_ran(young, reading());
        if (const std::optional<Reason> reason = policy.full_due(reading())) {
            collect_full(*reason);
        }
        const Step step = policy.next_step(reading(), eager);
        if (step == Step::Freeze) {
            freeze(true);
        } else if (step == Step::Thaw) {
            EXPECT_EQ(frozen_garbage, 0U);
            time += cost(frozen, kFreezePerObject);
            visible += std::exchange(frozen, 0);
            policy.thawed();
            ++thaws;
        }
    }

    void freeze(bool scanned) {
        const size_t count = visible + garbage;
        frozen += std::exchange(visible, 0);
        frozen_garbage += std::exchange(garbage, 0);
        time += cost(count, kFreezePerObject);
        policy.froze(count, cost(count, kFreezePerObject), scanned);
    }

    void collect_full(Reason reason) {
        const Seconds trace = cost(visible + frozen, kTracePerObject);
        const size_t freed = std::exchange(frozen_garbage, 0) + std::exchange(garbage, 0);
        time += trace + cost(freed, kFreePerObject);
        policy.full_ran(reason, {cost(freed, kFreePerObject), freed, freed}, trace, reading());
        ++fulls;
    }

    [[nodiscard]] size_t objects() const { return visible + garbage + frozen + frozen_garbage; }

    [[nodiscard]] Reading reading() const {
        Reading now;
        now.now = clock;
        now.memory = objects() * kBytesPerObject;
        now.reserved = now.memory;
        now.memory_limit = memory_limit;
        now.object_slots = peak;
        now.frozen = frozen + frozen_garbage;
        now.growth_percent = 25;
        return now;
    }

    static Seconds cost(size_t count, Seconds each) { return static_cast<double>(count) * each; }

    Policy policy;
    bool eager = false;
    size_t memory_limit = 0;
    size_t visible = 0;
    size_t garbage = 0;
    size_t frozen = 0;
    size_t frozen_garbage = 0;
    Seconds clock = 0;
    Seconds time = 0;
    Seconds stock_time = 0;
    size_t peak = 0;
    size_t stock_peak = 0;
    size_t fulls = 0;
    size_t thaws = 0;
};

Simulation with_live_heap(size_t objects) {
    Simulation simulation;
    simulation.visible = objects;
    return simulation;
}

TEST(Policy, LeavesCollectionsAloneThatGarbageExplains) {
    Simulation simulation = with_live_heap(2000);
    simulation.run(1000, {0, 10'000});
    EXPECT_FALSE(simulation.policy.engaged());
    EXPECT_DOUBLE_EQ(simulation.time, simulation.stock_time);
}

TEST(Policy, FreezesALargeLiveHeapAndGoesOnScanningNewObjects) {
    Simulation simulation = with_live_heap(1'000'000);
    simulation.run(500, {0, 5000});
    EXPECT_EQ(simulation.frozen, 1'000'000U);
    EXPECT_FALSE(simulation.policy.freezes_first());
    EXPECT_LT(simulation.time * 30, simulation.stock_time);
}

TEST(Policy, TracesAGrowingHeapOnceForEachQuarterOfGrowth) {
    Simulation simulation;
    simulation.run(200, {20'000});
    EXPECT_TRUE(simulation.policy.freezes_first());
    // 1.25 to the power of 24 is 200.
    EXPECT_LE(simulation.fulls, 24U);
    EXPECT_LT(simulation.time * 20, simulation.stock_time);
}

TEST(Policy, GivesUpWhereStockPhpScansOnlyNewObjects) {
    Simulation simulation;
    simulation.run(200, {20'000, 0, 0, false});
    EXPECT_GT(simulation.thaws, 0U);
    EXPECT_FALSE(simulation.policy.engaged());
    EXPECT_LT(simulation.time, simulation.stock_time * 1.2);
}

TEST(Policy, BoundsFrozenGarbageByTheGrowthSetting) {
    Simulation simulation = with_live_heap(500'000);
    simulation.run(500, {10'000, 0, 10'000});
    EXPECT_GT(simulation.peak, simulation.stock_peak);
    EXPECT_LE(simulation.peak, simulation.stock_peak * 125 / 100);
    EXPECT_LT(simulation.time * 5, simulation.stock_time);
}

TEST(Policy, CostsLittleWhereMostOfTheHeapDiesBetweenCollections) {
    Simulation simulation = with_live_heap(200'000);
    simulation.run(500, {100'000, 0, 100'000});
    EXPECT_LT(simulation.time, simulation.stock_time * 1.2);
}

TEST(Policy, ThawsNearTheLimitAndFreezesAgainBelowIt) {
    Simulation simulation = with_live_heap(500'000);
    simulation.memory_limit = 1'000'000 * kBytesPerObject;
    simulation.run(10, {10'000});
    EXPECT_TRUE(simulation.policy.engaged());
    simulation.run(30, {10'000});
    EXPECT_EQ(simulation.frozen, 0U);
    EXPECT_EQ(simulation.thaws, 1U);
    simulation.run(40, {0, 0, 10'000});
    EXPECT_TRUE(simulation.policy.engaged());
}

TEST(Policy, EagerFreezesAtTheFirstChance) {
    Simulation simulation = with_live_heap(10);
    simulation.eager = true;
    simulation.run(1, {});
    EXPECT_EQ(simulation.frozen, 10U);
}

TEST(Policy, ReportsGarbageOnlyIfAFullCollectionFoundSome) {
    Simulation simulation;
    simulation.run(30, {20'000});
    EXPECT_FALSE(simulation.policy.hides_garbage());
    simulation.run(30, {20'000, 0, 20'000});
    EXPECT_TRUE(simulation.policy.hides_garbage());
}

TEST(Policy, PostponesRootsWhileTheBufferHasRoomThenTakesTheCheaperCollection) {
    Simulation simulation = with_live_heap(1'000'000);
    simulation.run(3, {100});
    ASSERT_TRUE(simulation.policy.freezes_first());
    const auto handling = [&](size_t roots, size_t left) {
        return simulation.policy.handling_of(roots, left, simulation.reading());
    };
    EXPECT_EQ(handling(10'000, 7500), Handling::Postpone);
    EXPECT_EQ(handling(10'000, 7501), Handling::Young);
    EXPECT_EQ(handling(500'000, 400'000), Handling::Full);
}

TEST(Policy, SweepsOnlyWhereRootsAreManyForTheStore) {
    EXPECT_TRUE(Policy::worth_sweeping(200'000, 1'000'000));
    EXPECT_FALSE(Policy::worth_sweeping(10'000, 1'000'000));
}

}  // namespace
}  // namespace gcignore
