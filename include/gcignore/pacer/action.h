// What the pacer orders, and what it is told of the result.
#pragma once

#include <cstddef>
#include <cstdint>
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

    // To the thread's own time, so that being preempted does not look like work.
    void shorten_to(Seconds cpu_time) {
        const double share = time > 0 ? std::clamp(cpu_time / time, 0.0, 1.0) : 0;
        time *= share;
        waste *= share;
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

// How much of the heap a full collection traces. See heap/sticky_marks.h.
enum class Reach : uint8_t {
    All,
    // And its marks stick, for the partial traces that follow.
    AllAndStick,
    // Only the objects without a sticky mark, and a sample of the others.
    Partial,
};

enum class Progress : uint8_t {
    Running,
    // The trace is done, and has left candidates for PHP's collector.
    Traced,
    Finished,
};

struct Outcome {
    void add(const Outcome& slice) {
        bytes_freed += slice.bytes_freed;
        died += slice.died;
        spared += slice.spared;
        roots_removed += slice.roots_removed;
        lost_share = std::max(lost_share, slice.lost_share);
    }

    Progress progress = Progress::Finished;
    Collection collection{};
    size_t bytes_freed = 0;
    // Frozen objects that a slice has freed, and the sum of the collections that each was spared.
    size_t died = 0;
    double spared = 0;
    // Roots that a freeze or a trace took out of the buffer.
    size_t roots_removed = 0;
    // The share of the old objects that a partial trace takes for dead. It tells that while it is running.
    double lost_share = 0;
};

struct FullResult {
    Reason reason = Reason::Growth;
    // It has freed little.
    bool only_grew = true;
    Outcome total{};
    // The live objects that it traced to find the dead.
    size_t traced = 0;
};

struct Action {
    enum class Kind : uint8_t {
        None,
        Young,
        // Of all that automatic mode has frozen.
        Thaw,
        // A slice each.
        Freeze,
        Search,
        Full,
        // A whole full collection, wherever the program is, because it is about to fail at a limit.
        Rescue,
    };

    // Whether the descriptors and the resident size must be asked for again, to see what it has freed.
    [[nodiscard]] bool measures_anew(const Outcome& outcome) const {
        const bool is_for_them = reason == Reason::Resources || reason == Reason::ResidentSize;
        const bool has_ended = kind >= Kind::Full && outcome.progress == Progress::Finished;
        return has_ended || (is_for_them && (kind == Kind::Young || outcome.collection.freed > 0));
    }

    [[nodiscard]] bool walks_heap() const { return kind != Kind::Young || glances || pre_mark; }

    Kind kind = Kind::None;
    Seconds budget = kForever;
    Reason reason = Reason::Growth;
    Reach reach = Reach::All;
    // A slice of a full collection may run PHP's collector.
    bool frees = false;
    // The collections that stock PHP would have made so far.
    double stock_collections = 0;
    // Before a young collection, look for new big arrays near the variables.
    bool glances = false;
    // If set, the young collection sees through frozen objects, but for those among this many values near the
    // variables.
    std::optional<size_t> pre_mark{};
};

// When the pacer must be asked again: at the first of these.
struct Wake {
    // It is also asked whenever the system's figures are to be read again.
    Seconds delay = kForever;
    // So many roots in the buffer. 0 asks for the next chance to collect.
    size_t roots = SIZE_MAX;
    // This much memory in use.
    size_t memory = SIZE_MAX;
    // So many more descriptors than at the last count.
    size_t descriptors = SIZE_MAX;
    // From this much memory in use, even an interrupt is worth it.
    size_t danger = SIZE_MAX;
    // Work is waiting, so no chance of a turn is to be missed.
    bool has_jobs = false;
};

}  // namespace gcignore
