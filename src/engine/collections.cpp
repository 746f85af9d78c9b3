#include "gcignore/engine/collections.h"

#include "gcignore/engine/hiding.h"
#include "gcignore/engine/store.h"

namespace gcignore {

int (*next_collector)() = nullptr;

namespace {

FullCollection run_collector() {
    State& current = state();
    const zend_gc_status before = collector_status();
    const size_t pinned = current.pins.size();
    const Seconds start = now();

    current.collecting = true;
    const int freed = next_collector();
    current.collecting = false;
    current.seen_through = Hiding::Visible;

    FullCollection result;
    result.collection = {now() - start, before.num_roots, static_cast<size_t>(std::max(freed, 0))};
    // zend_gc_collect_cycles makes a second run if the first called destructors and left a root.
    result.ran_destructors = collector_status().runs - before.runs > 1 || current.pins.size() > pinned;
    current.pins.release(pinned);
    return result;
}

// Every dead value that a young collection spares is reached from a dead hidden object. So it is enough to
// make roots of the hidden objects that may be dead, and to let hidden_get_gc show what those hold.
// Returns how many there are.
size_t expose_suspects(Hiding strongest) {
    State& current = state();
    // A protected buffer takes no roots: after a fatal error, or if the collector was never enabled.
    if (current.count_up_to(strongest) == 0 || gc_protected()) {
        return 0;
    }
    // After RSHUTDOWN variables cannot be read, and every object is a suspect.
    if (current.request_ended) {
        current.trace = {};
    } else {
        current.trace.run();
    }
    size_t suspects = 0;
    bool may_be_changing = false;
    without_collecting([&] {
        for_each_object_except(current.trace.reached(), [&](zend_object* object) {
            const Hiding hiding = hiding_of(object);
            if (hiding != Hiding::Visible && hiding <= strongest) {
                ++suspects;
                may_be_changing =
                    may_be_changing || (object->ce->create_object != nullptr && frees_in_place(object->ce));
                if (!is_buffered(object)) {
                    gc_possible_root(as_counted(object));
                }
            }
        });
    });
    if (may_be_changing && !current.trace.search_store()) {
        return 0;
    }
    if (suspects > 0) {
        current.seen_through = strongest;
    }
    return suspects;
}

FullCollection finish_full(Seconds trace_start) {
    const Seconds trace = now() - trace_start;
    const DestructorWatch watch;
    FullCollection full = run_collector();
    full.ran_destructors = full.ran_destructors || watch.saw_any();
    full.trace = trace;
    state().growth.restart(zend_memory_usage(false));
    return full;
}

}  // namespace

Collection collect_young() {
    State& current = state();
    if (current.count_up_to(Hiding::Ignored) == 0 || current.request_ended) {
        return run_collector().collection;
    }
    current.statistics.arrays_skipped += current.held_arrays.unbuffer_all();
    const Collection young = run_collector().collection;
    // A destructor's fatal error in another fiber may have left the heap half changed.
    if (!gc_protected()) {
        current.held_arrays.search_if_due(young);
    }
    return young;
}

FullCollection collect_through(Hiding strongest) {
    const Seconds start = now();
    expose_suspects(strongest);
    return finish_full(start);
}

FullCollection collect_thoroughly(Hiding strongest) {
    FullCollection full = collect_through(strongest);
    const Seconds start = now();
    if (full.ran_destructors && EG(exception) == nullptr && expose_suspects(strongest) > 0) {
        full.collection.freed += finish_full(start).collection.freed;
    }
    full.collection.time += now() - start;
    return full;
}

}  // namespace gcignore
