// The one record of a pause, from which status(), the report and the log all take their figures.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "gcignore/support/time.h"

namespace gcignore {

// What called for a full collection.
enum class Reason : uint8_t { Explicit, Growth, MemoryLimit, Periodic, Resources, ResidentSize, ManyRoots };
constexpr size_t kReasons = 7;

// What PHP's collector takes for a live value that is in the processor's cache, and at most for one that is
// not.
constexpr Seconds kScanTime = 50e-9;
constexpr Seconds kSlowScanTime = 400e-9;

// One run of PHP's collector.
struct Collection {
    // Waste that neither the roots nor the objects explain. It is on arrays that many roots share.
    [[nodiscard]] Seconds shared_waste() const {
        const size_t values = roots - std::min(roots, freed) + new_survivors + rescanned + opened;
        return std::max(0.0, waste - kSlowScanTime * static_cast<double>(values));
    }

    Seconds time = 0;
    // The part of `time` that went on values which turned out to be alive.
    Seconds waste = 0;
    size_t roots = 0;
    size_t freed = 0;
    // Hidden objects that it saw through.
    size_t opened = 0;
    // The running calls, all of which it has looked at twice. Counted only if it took long.
    size_t frames = 0;

    // Estimates from a sample of the objects, in automatic mode. See collect/census.h.
    // The visible objects that are left.
    size_t visible = 0;
    // Those of them that have come since the last collection.
    size_t new_survivors = 0;
    // Those that this collection has scanned, and an earlier one too.
    size_t rescanned = 0;
    // All such repeated scans that they have had in their lives.
    size_t rescans = 0;
};

struct Pause {
    // A pause that did several kinds of work counts as the last of them in this list.
    enum class Kind : uint8_t { None, Upkeep, Young, Full };

    void did(Kind work, size_t values_freed = 0) {
        kind = std::max(kind, work);
        freed += values_freed;
    }

    Kind kind = Kind::None;
    // By the wall clock.
    Seconds length = 0;
    // Without the time that other processes had the processor.
    Seconds cpu_time = 0;
    size_t freed = 0;
    // As in Collection, if the pause was one collection.
    std::optional<Seconds> waste;
    // The script called gc_collect_cycles().
    bool is_called = false;
    // What the script gave to step().
    Seconds granted = 0;
    // Set if a full collection ended in this pause.
    std::optional<Reason> completed;
    // The memory in use, if no garbage is hidden in it.
    std::optional<size_t> live_memory;
};

struct Totals {
    size_t runs = 0;
    size_t freed = 0;
    Seconds time = 0;
    Seconds longest_pause = 0;

    void add(Seconds pause, size_t count) {
        ++runs;
        freed += count;
        time += pause;
        longest_pause = std::max(longest_pause, pause);
    }
};

}  // namespace gcignore
