// What the pacer orders, and what it is told of the result.
#pragma once

#include "gcignore/pacer/pause.h"

namespace gcignore {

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

struct Action {
    enum class Kind : uint8_t {
        None,
        Young,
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
    Seconds delay = kForever;
    // So many roots in the buffer. 0 asks for the next chance to collect.
    size_t roots = SIZE_MAX;
    // This much memory in use.
    size_t memory = SIZE_MAX;
    // So many more descriptors than at the last count.
    size_t descriptors = SIZE_MAX;
};

}  // namespace gcignore
