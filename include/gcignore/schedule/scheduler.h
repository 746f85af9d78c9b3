// Finds the safe points, and spends them as the pacer says.
//
// A safe point is an interrupt or a call that the script made: no opcode of the top frame is half done.
// Whatever reads more of the heap than PHP's own collection would runs only there. A full root buffer comes
// in the middle of an opcode, so it either asks for an interrupt or gets a collection that reads no more.
#pragma once

#include "gcignore/schedule/clocks.h"
#include "gcignore/schedule/engine_workshop.h"
#include "gcignore/schedule/observer.h"
#include "gcignore/schedule/overdraft.h"

namespace gcignore {

class Scheduler {
public:
    Scheduler(const Settings& settings, const Machinery& parts, Interrupts& interrupts, Allocator& allocator,
              Gauges& gauges, Clocks& clocks, Observer& observer)
        : settings_(settings),
          parts_(parts),
          interrupts_(interrupts),
          clocks_(clocks),
          observer_(observer),
          workshop_(parts, gauges),
          pacer_(settings, workshop_),
          overdraft_(allocator, gauges) {}

    // The engine's calls.
    void begin_request();
    void end_request();
    int on_collector_call();
    void on_interrupt();

    // After a change of gcignore.auto or of opcache.jit, while a request runs.
    void follow_settings();

    // The script's calls. collect_full() returns the number of values freed: 0 inside another collection.
    size_t collect_full();
    bool step(Seconds budget);
    size_t freeze(Classes classes);
    size_t unfreeze();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool in_round() const { return pacer_.in_round(); }
    [[nodiscard]] bool full_due() { return pacer_.full_due(workshop_.read(false)); }

    // In bytes of memory_get_usage(). 0 outside automatic mode.
    [[nodiscard]] size_t memory_goal();

private:
    template <typename Work>
    size_t pause(Work work);

    [[nodiscard]] bool has_hidden_objects() const { return parts_.hider.count_up_to(Hiding::Ignored) > 0; }
    [[nodiscard]] bool can_work() const;
    [[nodiscard]] bool should_defer();
    size_t collect_in_place(bool is_safe_point);
    size_t collect_for_script();
    void collect_exactly(Pause& record);
    bool collect_through(Hiding strongest, Reason reason, Pause& record);
    void meet_memory_limit(bool is_safe);
    void serve_interrupt();
    void run_pacer(Trigger trigger, Seconds budget, Pause& record);
    void release_pins(size_t before, Seconds budget, Pause& record);
    void forget_jobs();
    void set_state(State state, const char* reason);

    const Settings& settings_;
    Machinery parts_;
    Interrupts& interrupts_;
    Clocks& clocks_;
    Observer& observer_;
    EngineWorkshop workshop_;
    Pacer pacer_;
    Overdraft overdraft_;

    State state_ = State::Off;
    bool in_request_ = false;
    // The pacer is running, and a destructor or another hook has called us again.
    bool is_pacing_ = false;
    // A full root buffer waits for its interrupt.
    bool buffer_is_full_ = false;
    // Interrupts that were let pass since the last one on firm footing.
    int waits_for_footing_ = 0;
    // The script has switched the collector off, but calls gc_collect_cycles() and leaves the policy to us.
    // The work that frees nothing may then go on between its calls.
    bool may_trace_between_calls_ = false;
    // What deferred collections have freed that PHP has not heard of. It sets its threshold by that count.
    size_t unreported_ = 0;
};

}  // namespace gcignore
