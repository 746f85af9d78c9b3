// What can be done to the root buffer from outside zend_gc.c.
#pragma once

#include "gcignore/zend/values.h"

namespace gcignore {

// GC_THRESHOLD_TRIGGER in zend_gc.c. PHP raises its threshold by a step if an overflow frees fewer values,
// and otherwise lowers it by one, down to the default.
constexpr int kCountThatLowersThreshold = 100;

inline zend_gc_status collector_status() {
    zend_gc_status status;
    zend_gc_get_status(&status);
    return status;
}

// Whether gc_possible_root_when_full can be the caller of the collector. Positions begin at 1.
inline bool root_buffer_is_full() {
    const zend_gc_status status = collector_status();
    return status.num_roots + 1 >= status.threshold;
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

// Makes a root even of an object that has GC_NOT_COLLECTABLE. A root that overflows the buffer would start a
// collection, so the collector is off meanwhile.
inline void make_root(zend_object* object) {
    if (!is_buffered(object)) {
        const bool enabled = gc_enable(false);
        gc_possible_root(as_counted(object));
        gc_enable(enabled);
    }
}

}  // namespace gcignore
