// Runs programs on a model heap, with the product's pacer and clocks.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "model_heap.h"
#include "units.h"

namespace gcignore {

constexpr size_t kChunk = size_t{2} << 20U;
constexpr size_t kMillion = 1'000'000;
constexpr size_t kMillionObjects = kMillion * ModelHeap::kObjectSize;

class PacedProgram : public testing::Test {
protected:
    PacedProgram() { settings.pause = 2 * kMs; }

    Pause visit(Trigger trigger = Trigger::Clock) {
        Pause pause;
        const Seconds start = heap.clock;
        pacer.run({trigger, settings.pause, collector_enabled, has_timer}, pause);
        pause.length = heap.clock - start;
        longest = std::max(longest, pause.length);
        paused += pause.length;
        if (pause.completed) {
            ++reasons[static_cast<size_t>(*pause.completed)];
        }
        wake_at = heap.clock + pacer.time_to_next_run();
        return pause;
    }

    // Runs a program that takes `each` for one call of `action`, with the product's clocks.
    void run(size_t times, const std::function<void()>& action, Seconds each = 100e-6) {
        for (size_t time = 0; time < times; ++time) {
            action();
            heap.clock += each;
            peak = std::max(peak, heap.memory());
            const bool takes_chunk = heap.memory() > reserved;
            reserved = std::max(reserved, (heap.memory() / kChunk + 1) * kChunk);
            if ((has_timer && heap.clock >= wake_at) || takes_chunk) {
                visit();
            } else if (!has_timer && heap.roots > 10'000) {
                visit(Trigger::FullBuffer);
            }
        }
    }

    void grow() {
        heap.visible += 100;
        heap.roots += 100;
    }

    void litter() {
        heap.young_garbage += 100;
        heap.roots += 100;
    }

    // Old objects die, with no root, and others take their place.
    void churn() {
        const size_t count = std::min<size_t>(100, heap.frozen);
        heap.frozen -= count;
        heap.frozen_garbage += count;
        heap.visible += count;
        heap.roots += count;
    }

    // Builds a million objects, and starts the counts anew.
    void build() {
        run(10'000, [this] { grow(); });
        run(1000, [] {});
        start_counting();
    }

    void start_counting() {
        longest = paused = 0;
        peak = heap.young_collections = heap.traced = heap.scanned_arrays = 0;
        reasons = {};
    }

    [[nodiscard]] size_t rounds(Reason reason) const { return reasons[static_cast<size_t>(reason)]; }

    Settings settings;
    ModelHeap heap;
    Pacer pacer{settings, heap};
    bool collector_enabled = true;
    bool has_timer = true;
    Seconds wake_at = 0;
    Seconds longest = 0;
    Seconds paused = 0;
    size_t peak = 0;
    size_t reserved = kChunk;
    std::array<size_t, kReasons> reasons{};
};

}  // namespace gcignore
