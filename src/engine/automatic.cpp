#include "gcignore/engine/automatic.h"

#include "gcignore/engine/freezing.h"
#include "gcignore/engine/root_buffer.h"
#include "gcignore/engine/state.h"
#include "gcignore/engine/store.h"

#ifdef PHP_WIN32
#include <win32/getrusage.h>
#else
#include <sys/resource.h>
#endif

namespace gcignore {
namespace {

// A census may read this many objects for each collection and each of its roots.
constexpr size_t kWorkPerTurn = 1024;
constexpr size_t kWorkPerRoot = 32;

// Asked again after each collection, since a destructor may have changed the answer.
bool in_automatic_mode() {
    return state().settings.automatic && !gc_protected();
}

void note_census(const Census& census) {
    state().foreign_objects = census.foreign_objects;
    state().census_debt = census.work;
}

void count_foreign_objects(size_t roots) {
    size_t& debt = state().census_debt;
    debt -= std::min(debt, kWorkPerTurn + kWorkPerRoot * roots);
    if (debt == 0) {
        note_census(take_census());
    }
}

Reading read_process() {
    State& current = state();
    Reading reading;
    reading.now = now();
    reading.memory = zend_memory_usage(false);
    reading.reserved = zend_memory_usage(true);
    reading.memory_limit = static_cast<size_t>(std::max<zend_long>(PG(memory_limit), 0));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    reading.resident = static_cast<size_t>(usage.ru_maxrss);
    reading.resources = zend_hash_num_elements(&EG(regular_list));
    reading.foreign_objects = current.foreign_objects;
    reading.object_slots = object_slots();
    reading.frozen = current.count_up_to(Hiding::Frozen);
    reading.growth_percent = current.settings.growth;
    return reading;
}

void freeze_for_policy(bool scanned) {
    const Seconds start = now();
    const Census census = freeze_survivors();
    note_census(census);
    state().policy.froze(census.frozen, now() - start, scanned);
}

// Before a collection that PHP started: gets rid of the roots that can only waste its time.
Handling prepare_roots() {
    Policy& policy = state().policy;
    if (!policy.freezes_first()) {
        return Handling::Young;
    }
    const size_t roots = collector_status().num_roots;
    freeze_for_policy(false);
    const size_t old_roots = collector_status().num_roots;
    if (policy.worth_sweeping(old_roots, object_slots())) {
        const Seconds start = now();
        unbuffer_hidden();
        policy.swept(old_roots - collector_status().num_roots, object_slots(), now() - start);
    }
    const zend_gc_status status = collector_status();
    const Handling handling = policy.handling_of(roots, status.num_roots, read_process());
    // Only a collection compacts the buffer, and PHP starts none until the holes are filled. So a buffer
    // that gc_disable() let pass the threshold would keep turns that far apart.
    return handling == Handling::Postpone && roots > status.threshold ? Handling::Young : handling;
}

Reading note_full(Reason reason, const FullCollection& full) {
    if (reason == Reason::MemoryLimit) {
        // Until its pages go back, freed garbage still counts against the limit.
        zend_mm_gc(zend_mm_get_heap());
    }
    note_census(take_census());
    const Reading reading = read_process();
    state().policy.full_ran(reason, full.collection, full.trace, reading);
    return reading;
}

void take_step(const Reading& reading, Rooting rooting = Rooting::All) {
    State& current = state();
    const bool was_engaged = current.policy.engaged();
    const Step step = current.policy.next_step(reading, current.settings.auto_stress);
    if (step == Step::Freeze) {
        freeze_for_policy(true);
        if (!was_engaged) {
            current.growth.restart(reading.memory);
            current.policy.counted_first(current.foreign_objects);
        }
    } else if (step == Step::Thaw) {
        thaw(Hiding::AutoFrozen, rooting);
        current.policy.thawed();
    }
}

Outcome finish_full(Reason reason, const FullCollection& full) {
    if (in_automatic_mode()) {
        // Destructors may have dropped frozen cycles that the trace had found alive.
        take_step(note_full(reason, full), full.ran_destructors ? Rooting::All : Rooting::None);
    }
    return {full.collection.freed, reason};
}

}  // namespace

Outcome take_turn(bool is_explicit) {
    State& current = state();
    Policy& policy = current.policy;
    const bool frees_as_stock = is_explicit && current.settings.explicit_full;
    if (frees_as_stock && current.count(Hiding::AutoFrozen) > 0) {
        return finish_full(Reason::Explicit, collect_thoroughly(Hiding::AutoFrozen));
    }

    const Handling handling = !is_explicit && in_automatic_mode() ? prepare_roots() : Handling::Young;
    if (handling == Handling::Full) {
        return finish_full(Reason::ManyRoots, collect_through(Hiding::Frozen));
    }
    const Collection young = handling == Handling::Young ? collect_young() : Collection();
    if (!in_automatic_mode()) {
        return {young.freed, std::nullopt};
    }
    if (current.count_up_to(Hiding::Frozen) > 0 && handling == Handling::Young) {
        count_foreign_objects(young.roots);
    }
    const Reading reading = read_process();
    policy.young_ran(young, reading);

    if (const std::optional<Reason> reason = policy.full_due(reading)) {
        Outcome outcome = finish_full(*reason, collect_through(Hiding::Frozen));
        outcome.freed += young.freed;
        return outcome;
    }
    take_step(reading);
    return {young.freed, std::nullopt};
}

void note_explicit_full(const FullCollection& full) {
    if (in_automatic_mode() && !state().request_ended) {
        note_full(Reason::Explicit, full);
    }
}

void leave_automatic_mode() {
    State& current = state();
    if (current.count(Hiding::AutoFrozen) > 0) {
        thaw(Hiding::AutoFrozen, Rooting::All);
    }
    current.policy = {};
}

}  // namespace gcignore
