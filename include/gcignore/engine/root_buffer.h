// What can be done to the root buffer from outside zend_gc.c.
#pragma once

#include "gcignore/engine/children.h"

namespace gcignore {

inline zend_gc_status collector_status() {
    zend_gc_status status;
    zend_gc_get_status(&status);
    return status;
}

// gc_remove_from_buffer takes a step for each half million roots, so emptying a huge buffer is quadratic.
inline bool can_unbuffer_many() {
    constexpr uint32_t kMostRoots = 4'000'000;
    return collector_status().num_roots <= kMostRoots;
}

// Never during a collection: the buffer is then the engine's list of what to destruct and free.
template <typename Counted>
void unbuffer(Counted* value) {
    if (is_buffered(value)) {
        gc_remove_from_buffer(as_counted(value));
    }
}

// A root that overflows the buffer starts a collection, which runs destructors. Not within `work`.
template <typename Work>
void without_collecting(Work work) {
    const bool enabled = gc_enable(false);
    work();
    gc_enable(enabled);
}

}  // namespace gcignore
