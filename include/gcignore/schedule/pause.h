// The one record of a pause, from which status(), the report and the log all take their figures.
#pragma once

#include "gcignore/pacer/action.h"

namespace gcignore {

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
