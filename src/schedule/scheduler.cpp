#include "gcignore/schedule/scheduler.h"

#include <climits>
#include <utility>

#include "gcignore/zend/frames.h"
#include "gcignore/zend/root_buffer.h"
#include "gcignore/zend/throw_point.h"

namespace gcignore {
namespace {

// After an interrupt at which nothing could be done.
constexpr Seconds kRetryDelay = 500e-6;
// Nearly all destructors end within this many retries. One that does not may be where the program lives.
constexpr int kMostWaitsForFooting = 20;
// step() does not start on more work with less than this share of its time left.
constexpr double kLeastShareOfStep = 0.2;

int as_count(size_t freed) {
    return static_cast<int>(std::min<size_t>(freed, INT_MAX));
}

}  // namespace

// Returns the number of values freed. No local here may need a destructor, which a fatal error would skip.
template <typename Work>
size_t Scheduler::pause(Work work) {
    Pause record;
    const Seconds start = now();
    overdraft_.note_level();
    work(record);
    if (record.kind != Pause::Kind::None) {
        record.length = now() - start;
        observer_.paused(record);
    }
    if (state_ == State::Watching && parts_.hider.count(Hiding::AutoFrozen) > 0) {
        set_state(State::Engaged, "collections were scanning live objects");
    }
    return record.freed;
}

void Scheduler::set_state(State state, const char* reason) {
    state_ = state;
    observer_.state_changed(state, reason);
}

void Scheduler::begin_request() {
    in_request_ = true;
    follow_settings();
}

void Scheduler::follow_settings() {
    if (!in_request_ || (!settings_.automatic && state_ == State::Off)) {
        return;
    }
    const char* obstacle = settings_.automatic ? interrupts_.obstacle() : "gcignore.auto was switched off";
    if (obstacle == nullptr && state_ == State::Off) {
        forget_jobs();
        workshop_.set_automatic(true);
        clocks_.start();
        set_state(State::Watching, "gcignore.auto is on");
    } else if (obstacle != nullptr) {
        clocks_.stop();
        workshop_.set_automatic(false);
        forget_jobs();
        parts_.freezer.thaw(Hiding::AutoFrozen);
        set_state(State::Off, obstacle);
    }
}

void Scheduler::forget_jobs() {
    parts_.full.cancel();
    pacer_.reset();
}

void Scheduler::end_request() {
    in_request_ = false;
    clocks_.stop();
    workshop_.set_automatic(false);
    parts_.full.cancel();
    if (parts_.pins.due() > 0 && !gc_protected()) {
        pause([this](Pause& record) { release_pins(0, kForever, record); });
    }
}

bool Scheduler::can_work() const {
    return in_request_ && EG(active) != 0 && !is_pacing_ && !parts_.hider.collecting() && !gc_protected();
}

void Scheduler::run_pacer(Trigger trigger, Seconds budget, Pause& record) {
    ZEND_ASSERT(can_work());
    const size_t pins = parts_.pins.due();
    const Seconds start = now();
    is_pacing_ = true;
    pacer_.run({trigger, budget, gc_enabled(), clocks_.has_timer()}, record);
    is_pacing_ = false;
    clocks_.allow_descriptors(pacer_.spare_descriptors());
    // Outside the pacer, since a destructor here may suspend its fiber for good.
    if (parts_.pins.due() > 0) {
        const bool is_sliced = workshop_.is_automatic() || trigger == Trigger::Idle;
        // NOLINTNEXTLINE(bugprone-narrowing-conversions): it takes infinity for out of range.
        release_pins(pins, is_sliced ? std::max(budget - (now() - start), budget / 4) : kForever, record);
    }
}

void Scheduler::release_pins(size_t before, Seconds budget, Pause& record) {
    Deadline deadline(budget);
    const size_t due = parts_.pins.due();
    parts_.pins.release(before, deadline);
    parts_.hider.put_back();
    if (parts_.pins.due() != due) {
        record.did(Pause::Kind::Upkeep);
    }
}

int Scheduler::on_collector_call() {
    if (const std::optional<int> freed = parts_.collector.serve_announced()) {
        return *freed;
    }
    if (parts_.hider.collecting()) {
        return collector_hook.next()();
    }
    // A debug build collects once more as it shuts down, and reports the cycles that stay as leaks.
    if (ZEND_DEBUG && EG(active) == 0) {
        parts_.freezer.thaw(Hiding::Ignored);
    }
    if (is_call_to(EG(current_execute_data), "gc_collect_cycles")) {
        return as_count(collect_for_script());
    }
    if (should_defer()) {
        buffer_is_full_ = true;
        interrupts_.raise();
        return as_count(std::exchange(unreported_, 0));
    }
    return as_count(collect_in_place(false) + std::exchange(unreported_, 0));
}

// If the last interrupt that we asked for has come to nothing, the buffer must not wait for another.
bool Scheduler::should_defer() {
    if (!can_work() || EG(current_execute_data) == nullptr || !gc_enabled() || !root_buffer_is_full() ||
        (buffer_is_full_ && !interrupts_.is_raised())) {
        return false;
    }
    const bool needs_safe_point = workshop_.is_automatic() || observer_.wants_sample() ||
                                  (has_hidden_objects() && (parts_.big_arrays.knows_any() ||
                                                            pacer_.prepares_young(workshop_.read(false))));
    return needs_safe_point && interrupts_.obstacle() == nullptr;
}

// In the middle of an opcode, the destructors behind pins wait for an interrupt: they could ask for a trace.
size_t Scheduler::collect_in_place(bool is_safe_point) {
    buffer_is_full_ = false;
    return pause([&](Pause& record) {
        const size_t pins = parts_.pins.due();
        const Collection young = parts_.collector.collect_in_place(
            {parts_.hider.keeps_roots() ? Hiding::AutoFrozen : Hiding::Visible});
        record.did(Pause::Kind::Young, young.freed);
        record.waste = young.waste;
        record.is_called = is_safe_point;
        if (can_work() && has_hidden_objects()) {
            pacer_.young_collection_ran(young);
        }
        if (parts_.pins.due() == 0) {
            return;
        }
        if (!is_safe_point && can_work() && interrupts_.obstacle() == nullptr) {
            interrupts_.raise();
        } else {
            release_pins(pins, kForever, record);
        }
    });
}

size_t Scheduler::collect_for_script() {
    const bool is_automatic = workshop_.is_automatic();
    if (can_work() && !is_automatic && observer_.wants_sample()) {
        observer_.sample();
    }
    if (!can_work() || (!is_automatic && !has_hidden_objects())) {
        return collect_in_place(true);
    }
    buffer_is_full_ = false;
    may_trace_between_calls_ = !settings_.explicit_full;
    parts_.collector.announce(false);
    const size_t freed = pause([&](Pause& record) {
        record.is_called = true;
        if (is_automatic && settings_.explicit_full) {
            collect_exactly(record);
        } else {
            run_pacer(Trigger::Script, settings_.pause, record);
        }
    });
    if (pacer_.has_jobs() || parts_.pins.due() > 0) {
        clocks_.wake_in(pacer_.time_to_next_run());
    }
    return freed;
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
    if (has_frozen && !parts_.hider.keeps_roots()) {
        if (collect_through(Hiding::AutoFrozen, Reason::Explicit, record) && can_work()) {
            pacer_.exact_collection_ran({});
        }
    } else {
        const Collection exact = parts_.exact.thoroughly_from_roots(pacer_.pre_mark_values());
        record.did(has_frozen ? Pause::Kind::Full : Pause::Kind::Young, exact.freed);
        record.waste = exact.waste;
        record.completed = has_frozen ? std::optional(Reason::Explicit) : std::nullopt;
        if (can_work()) {
            pacer_.exact_collection_ran(exact);
        }
    }
    if (can_work() && pacer_.has_jobs()) {
        run_pacer(Trigger::Aftermath, settings_.pause, record);
    }
}

// Returns whether it has left no hidden garbage.
bool Scheduler::collect_through(Hiding strongest, Reason reason, Pause& record) {
    const ExactCollections::Outcome outcome = parts_.exact.through(strongest);
    record.did(Pause::Kind::Full, outcome.collection.freed);
    record.completed = reason;
    const bool saw_all = strongest >= Hiding::Frozen || parts_.hider.count(Hiding::Frozen) == 0;
    pacer_.full_collection_ran(saw_all, outcome.is_complete);
    return outcome.is_complete;
}

size_t Scheduler::collect_full() {
    if (parts_.hider.collecting() || is_pacing_) {
        return 0;
    }
    if (can_work() && !workshop_.is_automatic() && observer_.wants_sample()) {
        observer_.sample();
    }
    buffer_is_full_ = false;
    parts_.collector.announce(true);
    return pause([this](Pause& record) { collect_through(Hiding::Ignored, Reason::Explicit, record); });
}

void Scheduler::on_interrupt() {
    if (!in_request_ || (state_ == State::Off && !buffer_is_full_ && parts_.pins.due() == 0)) {
        return;
    }
    const ThrowPoint throw_point;
    const uint32_t runs = collector_status().runs;
    const Footing ground = throw_point.exists() ? footing() : Footing::Unsafe;
    if (state_ != State::Off) {
        meet_memory_limit(ground != Footing::Unsafe);
    }
    // With a full buffer, stock PHP would have collected in the same destructor.
    const bool waits =
        ground == Footing::Doubtful && !buffer_is_full_ && waits_for_footing_ < kMostWaitsForFooting;
    waits_for_footing_ = ground == Footing::Firm ? 0 : waits_for_footing_ + (waits ? 1 : 0);
    const bool works = ground != Footing::Unsafe && !waits && EG(exception) == nullptr && can_work();
    if (works) {
        serve_interrupt();
    }
    if (collector_status().runs != runs) {
        throw_point.root_temporaries();
    }
    throw_point.place_exception();
    if (!gc_protected()) {
        clocks_.wake_in(works && parts_.pins.due() == 0 ? pacer_.time_to_next_run() : kRetryDelay);
    }
}

// The last resort, which gc_disable() does not stop.
void Scheduler::meet_memory_limit(bool is_safe) {
    using Moment = Overdraft::Moment;
    const Moment moment = gc_protected() ? Moment::CannotCollect
                          : !can_work()  ? Moment::InCollection
                          : is_safe      ? Moment::CanCollect
                                         : Moment::CanCollectSoon;
    if (!overdraft_.calls_for_collection(moment)) {
        return;
    }
    const size_t memory = zend_memory_usage(false);
    parts_.collector.announce(true);
    pause([this](Pause& record) { collect_through(Hiding::Frozen, Reason::MemoryLimit, record); });
    overdraft_.settle(memory - std::min(memory, zend_memory_usage(false)));
}

void Scheduler::serve_interrupt() {
    const bool is_full = std::exchange(buffer_is_full_, false);
    const bool is_automatic = workshop_.is_automatic();
    if (is_full && !is_automatic && observer_.wants_sample()) {
        observer_.sample();
    }
    // Each deferral looks fruitless to PHP, which raises its threshold for that. Without the timer that
    // threshold is our only clock, so the count goes to PHP with the next deferral, and not through the
    // chain.
    const bool reports_late = is_full && !clocks_.has_timer();
    parts_.collector.announce(!reports_late);
    const size_t freed = pause([&](Pause& record) {
        if (is_automatic ? gc_enabled() || may_trace_between_calls_ : is_full && has_hidden_objects()) {
            run_pacer(is_full ? Trigger::FullBuffer : Trigger::Clock, settings_.pause, record);
            return;
        }
        const size_t pins = parts_.pins.due();
        if (is_full && gc_enabled()) {
            const Collection young = parts_.collector.collect({});
            record.did(Pause::Kind::Young, young.freed);
            record.waste = young.waste;
        }
        // With the collector off, a loop that owns its pauses gets the rest in its next call.
        if (!is_automatic) {
            release_pins(pins, kForever, record);
        }
    });
    unreported_ += reports_late ? freed : 0;
}

bool Scheduler::step(Seconds budget) {
    may_trace_between_calls_ = false;
    if (!can_work()) {
        return false;
    }
    parts_.collector.announce(true);
    pause([&](Pause& record) {
        const Seconds end = now() + budget;
        record.granted = budget;
        run_pacer(Trigger::Idle, budget, record);
        for (bool goes_on = record.kind != Pause::Kind::None;
             goes_on && EG(exception) == nullptr && can_work();) {
            const Seconds left = end - now();
            goes_on = left > budget * kLeastShareOfStep && pacer_.has_jobs() && !record.completed;
            if (goes_on) {
                run_pacer(Trigger::Idle, left, record);
            }
        }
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
    pacer_.script_froze();
    return count;
}

size_t Scheduler::unfreeze() {
    forget_jobs();
    if (state_ == State::Engaged) {
        set_state(State::Watching, "the script called unfreeze()");
    }
    return parts_.freezer.thaw(Hiding::Frozen);
}

size_t Scheduler::memory_goal() {
    return workshop_.is_automatic() ? pacer_.memory_goal(workshop_.read(false)) : 0;
}

}  // namespace gcignore
