// The turns that the engine gives. script_calls.cpp has those that the script gives.
#include "gcignore/schedule/scheduler.h"

#include <climits>
#include <utility>

#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

// After a look at the whole stack that was in vain, the program runs so many times as long before the next.
constexpr double kRestAfterLook = 20;

int as_count(size_t freed) {
    return static_cast<int>(std::min<size_t>(freed, INT_MAX));
}

Pause::Kind kind_of(const Action& action) {
    if (action.kind == Action::Kind::Young) {
        return Pause::Kind::Young;
    }
    return action.kind >= Action::Kind::Full ? Pause::Kind::Full : Pause::Kind::Upkeep;
}

}  // namespace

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
    const char* obstacle =
        settings_.automatic ? obstacle_to_automatic_mode() : "gcignore.auto was switched off";
    if (obstacle == nullptr && state_ == State::Off) {
        forget_jobs();
        clocks_.start();
        set_state(State::Watching, "gcignore.auto is on");
    } else if (obstacle != nullptr) {
        clocks_.stop();
        forget_jobs();
        parts_.freezer.thaw(Hiding::AutoFrozen);
        set_state(State::Off, obstacle);
    }
}

void Scheduler::forget_jobs() {
    parts_.full.cancel();
    parts_.hider.keep_roots(false);
    pacer_.reset();
}

void Scheduler::end_request() {
    in_request_ = false;
    clocks_.stop();
    parts_.padding.set_count(0);
    parts_.full.cancel();
    if (parts_.pins.due() > 0 && !gc_protected()) {
        pause([this](Pause& record) { release_pins(0, kForever, record); });
    }
}

bool Scheduler::can_work() const {
    return in_request_ && EG(active) != 0 && !is_busy_ && !parts_.hider.collecting() && !gc_protected();
}

SafePointLevel Scheduler::level() {
    const SafePointLevel least = EG(exception) != nullptr ? SafePointLevel::Doubtful : SafePointLevel::Safe;
    return fibers_.any_is_midway() ? SafePointLevel::Unsafe : std::max(least, level_of_running_stack());
}

// The time of the next look is by the wall clock, since the CPU clock starts again in a child of fork().
bool Scheduler::whole_stack_allows(SafePointLevel worst) {
    if (stack_level_ <= worst || now() >= next_look_at_stack_) {
        const Seconds start = thread_cpu_time();
        stack_level_ = level_of_whole_stack();
        if (stack_level_ != SafePointLevel::Safe) {
            next_look_at_stack_ = now() + kRestAfterLook * (thread_cpu_time() - start);
        }
    }
    return stack_level_ <= worst;
}

void Scheduler::take_turn(Turn turn, Pause& record) {
    ZEND_ASSERT(can_work());
    const size_t pins = parts_.pins.due();
    const Seconds start = now();
    is_busy_ = true;
    Sample sample = read();
    bool has_seen_stack = turn.trigger >= Trigger::Call || !turn.may_read;
    while (EG(exception) == nullptr || (turn.may_free && !turn.has_collected && !turn.has_sliced)) {
        if (sample.automatic && turn.may_free && turn.may_read && pacer_.wants_young(turn, sample)) {
            sample.unscanned = parts_.census.unscanned();
        }
        pacer_.observe(turn, sample);
        const Action action = pacer_.next(turn, sample);
        if (action.kind == Action::Kind::None || gc_protected()) {
            break;
        }
        if (action.walks_heap() && !std::exchange(has_seen_stack, true) && !whole_stack_allows()) {
            turn.may_read = false;
            continue;
        }
        if (action.kind == Action::Kind::Rescue && turn.trigger <= Trigger::Overflow &&
            !whole_stack_allows(SafePointLevel::Doubtful)) {
            turn.may_rescue = false;
            continue;
        }
        const Outcome outcome = execute(parts_, action, turn, sample.automatic);
        record.did(kind_of(action), outcome.collection.freed);
        record.waste = action.kind == Action::Kind::Young ? outcome.collection.waste : record.waste;
        has_missed_safe_point_ =
            has_missed_safe_point_ || (!turn.may_trace() && outcome.collection.shared_waste() > 0);
        if (action.kind == Action::Kind::Thaw) {
            set_state(State::Watching, "frozen objects died too young to pay");
        }
        if (action.measures_anew(outcome)) {
            gauges_.expire();
        }
        sample = read();
        turn.spent = now() - start;
        if (const std::optional<Reason> reason = pacer_.record(turn, action, outcome, sample)) {
            record.completed = reason;
        }
    }
    // In the middle of an opcode a destructor must not ask for a trace. Elsewhere it may suspend its fiber.
    is_busy_ = !turn.may_read || !turn.stays_safe;
    if (parts_.pins.due() > 0 && turn.may_free) {
        const bool is_sliced = sample.automatic || turn.trigger == Trigger::Step;
        // NOLINTNEXTLINE(bugprone-narrowing-conversions): it takes infinity for out of range.
        release_pins(pins, is_sliced ? std::max(turn.budget - turn.spent, turn.budget / 4) : kForever,
                     record);
        sample = read();
    }
    is_busy_ = false;
    set_clocks(turn, sample);
}

void Scheduler::set_clocks(const Turn& turn, Sample sample) {
    if (!sample.automatic || !can_work()) {
        return;
    }
    if (turn.trigger == Trigger::Overflow) {
        sample.threshold =
            count_for_threshold() == 0 ? sample.threshold + kStockRoots : one_step_lower(sample.threshold);
    }
    Wake wake = pacer_.plan_wake(turn, sample);
    const bool has_pins = parts_.pins.due() > 0;
    wake.roots = has_pins && turn.trigger == Trigger::Poll ? 0 : wake.roots;
    wake.has_jobs = wake.has_jobs || has_pins;
    clocks_.set(wake, turn.trigger, sample.threshold);
    if (!gc_enabled()) {
        clocks_.ask_script(may_trace_between_calls_ && (wake.roots == 0 || has_pins));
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
    const ExceptionPlace place;
    const int count =
        gc_enabled() && root_buffer_is_full() ? on_overflow() : as_count(collect_in_place(false));
    place.restore();
    return count;
}

// Returns what steers PHP's threshold. That is the true count wherever PHP would have collected by itself.
int Scheduler::on_overflow() {
    const bool is_ours = parts_.padding.count() > kSpareRoots;
    if (is_ours && !can_work()) {
        parts_.padding.set_count(0);
        return kCountThatLowersThreshold;
    }
    if (can_work() && observer_.wants_time() && level() == SafePointLevel::Safe &&
        site_of_overflow() == OverflowSite::Safe && whole_stack_allows()) {
        observer_.use_time();
    }
    const bool wants_sample = can_work() && !is_automatic() && observer_.wants_sample();
    if (!can_work() || (!is_automatic() && !has_hidden_objects() && !wants_sample)) {
        return as_count(collect_in_place(false));
    }
    const SafePointLevel stack = level();
    const OverflowSite site = stack == SafePointLevel::Safe ? site_of_overflow() : OverflowSite::Unknown;
    const bool is_safe_point = site != OverflowSite::Unknown;
    const bool stays_safe = site == OverflowSite::Safe;
    if (const std::optional<int> count = overflows_.put_off(stack, is_safe_point)) {
        return *count;
    }
    if (wants_sample && is_safe_point && whole_stack_allows()) {
        observer_.sample();
    }
    if (!is_automatic() && !has_hidden_objects()) {
        return as_count(collect_in_place(false));
    }
    if (stays_safe && is_automatic()) {
        meet_memory_limit(true);
    }
    const size_t freed = pause([&](Pause& record) {
        if (can_work()) {
            take_turn({Trigger::Overflow, settings_.pause, is_safe_point, true, stays_safe, true, stays_safe},
                      record);
        }
    });
    if (can_work() && has_missed_safe_point_ && parts_.padding.count() == 0) {
        parts_.padding.set_count(kSpareRoots);
    }
    return is_ours || parts_.hider.count(Hiding::AutoFrozen) > 0 ? count_for_threshold() : as_count(freed);
}

int Scheduler::count_for_threshold() const {
    const bool is_too_low =
        is_automatic() && collector_status().threshold < pacer_.least_threshold(parts_.padding.roots());
    return is_too_low ? 0 : kCountThatLowersThreshold;
}

// Reads no more than PHP would.
size_t Scheduler::collect_in_place(bool is_called) {
    return pause([&](Pause& record) {
        const size_t pins = parts_.pins.due();
        const Hiding strongest = parts_.hider.keeps_roots() ? Hiding::AutoFrozen : Hiding::Visible;
        const Collection young = parts_.collector.collect({strongest}, false);
        record.did(Pause::Kind::Young, young.freed);
        record.waste = young.waste;
        record.is_called = is_called;
        if (parts_.pins.due() > 0) {
            release_pins(pins, kForever, record);
        }
    });
}

void Scheduler::on_poll() {
    if (!in_request_ || !poll_is_safe_point()) {
        return;
    }
    const uint32_t runs = collector_status().runs;
    serve_between_opcodes(true);
    if (collector_status().runs != runs && !gc_protected()) {
        root_values_of_call();
    }
}

void Scheduler::serve_observer() {
    if (can_work() && poll_is_safe_point() && level() == SafePointLevel::Safe && whole_stack_allows()) {
        observer_.use_time();
    }
}

// Only a program that is about to fail at a limit is served, since the interrupt may be another's.
void Scheduler::on_interrupt() {
    if (in_request_ && state_ != State::Off && EG(exception) == nullptr && clocks_.take_interrupt()) {
        const ExceptionPlace place;
        serve_between_opcodes(interrupt_may_throw());
        place.restore();
    }
}

void Scheduler::serve_between_opcodes(bool may_throw) {
    const SafePointLevel stack = level();
    const bool can_collect = stack != SafePointLevel::Unsafe;
    meet_memory_limit(can_collect);
    if (EG(exception) != nullptr && !may_throw) {
        // The engine could not clean up after it, and stock PHP would have died here anyway.
        overdraft_.end_script();
    }
    if (EG(exception) != nullptr || !can_work() || !is_automatic()) {
        return;
    }
    const bool may_read = stack == SafePointLevel::Safe && (gc_enabled() || may_trace_between_calls_);
    const Turn turn{Trigger::Poll, settings_.pause, may_read, false, can_collect && may_throw, gc_enabled()};
    pause([&](Pause& record) { take_turn(turn, record); });
}

// The last resort, which gc_disable() does not stop.
void Scheduler::meet_memory_limit(bool can_collect) {
    using Moment = Overdraft::Moment;
    can_collect = can_collect && (!overdraft_.is_overdrawn() || whole_stack_allows(SafePointLevel::Doubtful));
    const Moment moment = gc_protected() ? Moment::CannotCollect
                          : !can_work()  ? Moment::InCollection
                          : can_collect  ? Moment::CanCollect
                                         : Moment::CanCollectSoon;
    if (!overdraft_.calls_for_collection(moment)) {
        return;
    }
    const size_t memory = zend_memory_usage(false);
    pause([this](Pause& record) { collect_through(Hiding::Frozen, Reason::MemoryLimit, record); });
    overdraft_.repay_or_end(memory - std::min(memory, zend_memory_usage(false)));
}

}  // namespace gcignore
