// Takes the turns that the engine and the script give us, and spends them as the pacer says.
//
// Tracing and freezing run no PHP code, and go at any safe point: a poll, most overflows of the root buffer,
// and the script's own calls. PHP's collector runs destructors, so it runs only where it could in stock PHP:
// at an overflow or in such a call. The one exception is a program that is about to fail at a limit.
#pragma once

#include "gcignore/hiding/shared_buffers.h"
#include "gcignore/pacer/pacer.h"
#include "gcignore/schedule/clocks.h"
#include "gcignore/schedule/observer.h"
#include "gcignore/schedule/overdraft.h"
#include "gcignore/schedule/overflows.h"
#include "gcignore/system/process.h"

namespace gcignore {

class Scheduler {
public:
    Scheduler(const Settings& settings, const Machinery& parts, Allocator& allocator, Gauges& gauges,
              Clocks& clocks, Observer& observer)
        : settings_(settings),
          parts_(parts),
          gauges_(gauges),
          clocks_(clocks),
          observer_(observer),
          pacer_(settings),
          overdraft_(allocator),
          overflows_(parts.padding) {}

    // The engine's calls.
    void begin_request();
    void end_request();
    int on_collector_call();
    void on_poll();
    // At a poll, if the observer wants time.
    void serve_observer();
    void on_interrupt();
    void on_fiber_switch(zend_fiber_context* from) {
        if (state_ != State::Off) {
            fibers_.left(from);
        }
    }

    // After a change of gcignore.auto while a request runs.
    void follow_settings();

    // The script's calls. collect_full() returns the number of values freed: 0 inside another collection.
    size_t collect_full();
    bool step(Seconds budget);
    size_t freeze(Classes classes);
    size_t unfreeze();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool in_round() const { return pacer_.in_full_collection(); }
    [[nodiscard]] bool full_due() { return pacer_.full_due(read()); }

    // In bytes of memory_get_usage(). 0 outside automatic mode.
    [[nodiscard]] size_t memory_goal() { return is_automatic() ? pacer_.memory_goal(read()) : 0; }

private:
    template <typename Work>
    size_t pause(Work work);

    // After a fatal error PHP records no roots, and nothing can be collected.
    [[nodiscard]] bool is_automatic() const { return state_ != State::Off && !gc_protected(); }
    [[nodiscard]] bool has_hidden_objects() const { return parts_.hider.count_up_to(Hiding::Ignored) > 0; }
    [[nodiscard]] bool can_work() const;
    [[nodiscard]] SafePointLevel level();
    [[nodiscard]] bool whole_stack_allows(SafePointLevel worst = SafePointLevel::Safe);
    [[nodiscard]] Turn turn_of_script(Trigger trigger, Seconds budget) const;
    Sample read() { return gauges_.read(is_automatic()); }

    int on_overflow();
    [[nodiscard]] int count_for_threshold() const;
    void serve_between_opcodes(bool may_throw);
    void meet_memory_limit(bool can_collect);
    void take_turn(Turn turn, Pause& record);
    void set_clocks(const Turn& turn, Sample sample);
    size_t collect_in_place(bool is_called);
    size_t collect_for_script();
    void collect_exactly(Pause& record);
    void collect_through(Hiding strongest, Reason reason, Pause& record);
    void release_pins(size_t before, Seconds budget, Pause& record);
    void forget_jobs();
    void set_state(State state, const char* reason);

    const Settings& settings_;
    const Machinery& parts_;
    Gauges& gauges_;
    Clocks& clocks_;
    Observer& observer_;
    Pacer pacer_;
    Overdraft overdraft_;
    Overflows overflows_;
    SuspendedFibers fibers_;

    State state_ = State::Off;
    bool in_request_ = false;
    // A turn is under way, and a destructor or another hook has called us again.
    bool is_busy_ = false;
    // What the last look at the whole stack found. Until then it stands as a reason to refuse.
    SafePointLevel stack_level_ = SafePointLevel::Safe;
    Seconds next_look_at_stack_ = 0;
    // A collection has scanned what it could have skipped at a safe point. From then on some blanks are kept
    // in the buffer, to wait for one. They change the order in which garbage is freed, which is not free of
    // cost.
    bool has_missed_safe_point_ = false;
    // The script has switched the collector off, but calls gc_collect_cycles() and leaves the policy to us.
    // The work that frees nothing may then go on between its calls.
    bool may_trace_between_calls_ = false;
};

// Returns the number of values freed. No local here may need a destructor, which a fatal error would skip.
template <typename Work>
size_t Scheduler::pause(Work work) {
    Pause record;
    const Seconds start = now();
    const Seconds cpu_start = thread_cpu_time();
    overdraft_.note_level();
    work(record);
    if (record.kind != Pause::Kind::None) {
        record.length = now() - start;
        record.cpu_time = std::clamp(thread_cpu_time() - cpu_start, 0.0, record.length);
        if (record.completed || (record.kind == Pause::Kind::Young && !has_hidden_objects())) {
            record.live_memory = zend_memory_usage(false);
        }
        observer_.paused(record);
    }
    if (state_ == State::Watching && parts_.hider.count(Hiding::AutoFrozen) > 0) {
        set_state(State::Engaged, "collections were scanning live objects");
    }
    return record.freed;
}

}  // namespace gcignore
