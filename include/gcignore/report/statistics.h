// The counters of a request's pauses, for status() and the report.
#pragma once

#include <array>
#include <numeric>

#include "gcignore/schedule/pause.h"

namespace gcignore {

// By Reason.
constexpr std::array<const char*, kReasons> kReasonNames = {
    "explicit", "growth", "memory_limit", "periodic", "resources", "resident_size", "many_roots"};

// By Pause::Kind.
constexpr std::array<const char*, 4> kPauseKindNames = {"none", "upkeep", "young", "full"};

struct Bound {
    Seconds most;
    // As OpenMetrics writes the label `le`. PHP takes none of these for an integer key.
    const char* label;
};

// The default budget and twice that are among them.
constexpr std::array<Bound, 12> kBounds = {{{0.0001, "0.0001"},
                                            {0.0005, "0.0005"},
                                            {0.001, "0.001"},
                                            {0.002, "0.002"},
                                            {0.004, "0.004"},
                                            {0.01, "0.01"},
                                            {0.025, "0.025"},
                                            {0.05, "0.05"},
                                            {0.1, "0.1"},
                                            {0.25, "0.25"},
                                            {1, "1.0"},
                                            {kForever, "+Inf"}}};

struct Statistics {
    Totals all;
    Totals upkeep;
    Totals young;
    // Its `runs` are pauses, of which a full collection in slices has many.
    Totals full;
    std::array<size_t, kReasons> full_reasons{};
    // Each pause is in the bin of the first bound that it does not pass.
    std::array<Totals, kBounds.size()> bins{};
    Pause last;
    Seconds cpu_time = 0;
    Seconds longest_cpu_time = 0;
    // After the last collection that left no hidden garbage.
    size_t live_memory = 0;

    // The part of all.time that went on values which turned out to be alive.
    Seconds waste = 0;
    // The script's calls of gc_collect_cycles(), and their part of `waste`.
    Totals called;
    Seconds called_waste = 0;

    void add(const Pause& pause) {
        const bool is_full = pause.kind == Pause::Kind::Full;
        (is_full ? full : pause.kind == Pause::Kind::Young ? young : upkeep).add(pause.length, pause.freed);
        all.add(pause.length, pause.freed);
        size_t bin = 0;
        while (pause.length > kBounds[bin].most) {
            ++bin;
        }
        bins[bin].add(pause.length, pause.freed);
        if (pause.completed) {
            ++full_reasons[static_cast<size_t>(*pause.completed)];
        }
        waste += waste_in(pause);
        if (pause.is_called) {
            called.add(pause.length, pause.freed);
            called_waste += waste_in(pause);
        }
        cpu_time += pause.cpu_time;
        longest_cpu_time = std::max(longest_cpu_time, pause.cpu_time);
        live_memory = pause.live_memory.value_or(live_memory);
        last = pause;
    }

    [[nodiscard]] size_t full_collections() const {
        return std::accumulate(full_reasons.begin(), full_reasons.end(), size_t{0});
    }

    [[nodiscard]] size_t collections() const { return young.runs + full_collections(); }

private:
    // Real programs take 100 to 300 ns to find and free a value. The high end understates the waste.
    static constexpr Seconds kTimePerFreed = 300e-9;

    static Seconds waste_in(const Pause& pause) {
        if (pause.kind == Pause::Kind::Upkeep) {
            return 0;
        }
        const Seconds estimate = pause.length - kTimePerFreed * static_cast<double>(pause.freed);
        return pause.freed == 0 ? pause.length : pause.waste.value_or(std::max(estimate, 0.0));
    }
};

}  // namespace gcignore
