#include "gcignore/engine/collector.h"

#include <climits>
#include <utility>

#include "gcignore/engine/automatic.h"
#include "gcignore/engine/frames.h"
#include "gcignore/engine/freezing.h"
#include "gcignore/engine/state.h"

namespace gcignore {
namespace {

int collect() {
    State& current = state();
    const bool full_requested = std::exchange(current.full_requested, false);
    if (current.collecting) {
        return next_collector();
    }
    // A debug build collects once more as it shuts down, and reports the cycles that stay as leaks.
    if (ZEND_DEBUG && EG(active) == 0) {
        thaw(Hiding::Ignored, Rooting::All);
    }

    if (current.reporter.is_on()) {
        current.reporter.sample_if_due();
    }

    const Seconds start = now();
    Outcome outcome;
    size_t least_reported = 0;
    if (full_requested) {
        const FullCollection full = collect_thoroughly(Hiding::Ignored);
        note_explicit_full(full);
        outcome = {full.collection.freed, Reason::Explicit};
    } else if (current.settings.automatic && !current.request_ended) {
        // Otherwise the root buffer has filled up.
        const bool is_explicit = is_call_to(EG(current_execute_data), "gc_collect_cycles");
        outcome = take_turn(is_explicit);
        // The engine uses the count only to choose when to collect next.
        least_reported = !is_explicit && current.policy.hides_garbage() ? kWorthwhileCount : 0;
    } else {
        outcome.freed = collect_young().freed;
    }
    const Seconds pause = now() - start;
    current.statistics.add(pause, outcome.freed, outcome.full);
    if (current.reporter.is_on()) {
        current.reporter.collected(pause, outcome.freed);
    }
    return static_cast<int>(std::clamp<size_t>(outcome.freed, least_reported, INT_MAX));
}

}  // namespace

void hook_collector() {
    next_collector = gc_collect_cycles;
    gc_collect_cycles = collect;
}

// A module that dl() loaded is unmapped after each request.
void unhook_collector() {
    if (gc_collect_cycles == collect) {
        gc_collect_cycles = next_collector;
    }
}

int collect_full() {
    state().full_requested = true;
    const int freed = gc_collect_cycles();
    state().full_requested = false;
    return freed;
}

}  // namespace gcignore
