// The turns that the script gives: gc_collect_cycles() and the functions of GcIgnore.
#include "gcignore/schedule/scheduler.h"
#include "gcignore/zend/root_buffer.h"

namespace gcignore {

Turn Scheduler::turn_of_script(Trigger trigger, Seconds budget) const {
    return {trigger, budget, true, true, true, gc_enabled()};
}

size_t Scheduler::collect_for_script() {
    if (can_work() && !is_automatic() && observer_.wants_sample()) {
        observer_.sample();
    }
    if (!can_work() || (!is_automatic() && !has_hidden_objects())) {
        return collect_in_place(true);
    }
    may_trace_between_calls_ = !settings_.explicit_full;
    clocks_.script_called();
    return pause([&](Pause& record) {
        record.is_called = true;
        if (is_automatic() && settings_.explicit_full) {
            collect_exactly(record);
        } else {
            take_turn(turn_of_script(Trigger::Call, settings_.pause), record);
        }
    });
}

// Frees what the call would free without automatic mode.
void Scheduler::collect_exactly(Pause& record) {
    if (parts_.pins.due() > 0) {
        release_pins(parts_.pins.due(), kForever, record);
    }
    if (!can_work()) {
        return;
    }
    const bool has_frozen = parts_.hider.count(Hiding::AutoFrozen) > 0;
    Collection exact;
    if (has_frozen && !parts_.hider.keeps_roots()) {
        collect_through(Hiding::AutoFrozen, Reason::Explicit, record);
    } else {
        const Seconds start = thread_cpu_time();
        exact = parts_.exact.thoroughly_from_roots(pacer_.exact_calls().pre_mark(), &parts_.census);
        record.did(has_frozen ? Pause::Kind::Full : Pause::Kind::Young, exact.freed);
        record.waste = exact.waste;
        exact.shorten_to(thread_cpu_time() - start);
        record.completed = has_frozen ? std::optional(Reason::Explicit) : std::nullopt;
    }
    if (!can_work() || !is_automatic()) {
        return;
    }
    const Sample sample = read();
    pacer_.exact_collection_ran(exact, sample);
    if (!parts_.hider.keeps_roots() && parts_.exact.left_no_garbage() &&
        pacer_.exact_calls().keeps_roots(sample)) {
        parts_.freezer.keep_roots();
    }
    // Its survivors may be due to be frozen.
    if (pacer_.has_jobs() && EG(exception) == nullptr) {
        Turn rest = turn_of_script(Trigger::Call, settings_.pause);
        rest.may_free = rest.may_rescue = false;
        rest.has_collected = true;
        take_turn(rest, record);
    }
}

void Scheduler::collect_through(Hiding strongest, Reason reason, Pause& record) {
    record.did(Pause::Kind::Full, parts_.exact.through(strongest).freed);
    record.completed = reason;
    pacer_.full_collection_ran(strongest >= Hiding::Frozen || parts_.hider.count(Hiding::Frozen) == 0,
                               read());
}

size_t Scheduler::collect_full() {
    if (parts_.hider.collecting() || is_busy_) {
        return 0;
    }
    if (can_work() && !is_automatic() && observer_.wants_sample()) {
        observer_.sample();
    }
    return pause([this](Pause& record) { collect_through(Hiding::Ignored, Reason::Explicit, record); });
}

bool Scheduler::step(Seconds budget) {
    may_trace_between_calls_ = false;
    if (!can_work()) {
        return false;
    }
    pause([&](Pause& record) {
        record.granted = budget;
        take_turn(turn_of_script(Trigger::Step, budget), record);
    });
    return pacer_.has_jobs() || parts_.pins.due() > 0;
}

size_t Scheduler::freeze(Classes classes) {
    size_t count = 0;
    const auto work = [&](Pause& record) {
        count = parts_.freezer.freeze(classes);
        record.did(Pause::Kind::Upkeep);
    };
    // Inside a collection it is part of that pause.
    Pause enclosing;
    parts_.hider.collecting() ? work(enclosing) : static_cast<void>(pause(work));
    pacer_.script_froze(read());
    return count;
}

size_t Scheduler::unfreeze() {
    forget_jobs();
    if (state_ == State::Engaged) {
        set_state(State::Watching, "the script called unfreeze()");
    }
    return parts_.freezer.thaw(Hiding::Frozen);
}

}  // namespace gcignore
