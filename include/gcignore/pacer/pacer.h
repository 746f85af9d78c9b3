// Decides what work each pause does, and has a Workshop do it. See docs/automatic.md.
//
// The product and the unit tests run this same loop, each with a Workshop of its own.
#pragma once

#include "gcignore/pacer/growth.h"
#include "gcignore/pacer/pile_rule.h"
#include "gcignore/pacer/reach_rule.h"
#include "gcignore/pacer/rules.h"
#include "gcignore/support/settings.h"

namespace gcignore {

// What one slice of a longer job got done.
struct Progress {
    bool finished = false;
    // Objects frozen, or arrays newly found.
    size_t count = 0;
};

struct FullProgress {
    enum class State : uint8_t {
        Running,
        // Its trace is done, and it has suspects that it may not free yet.
        Waiting,
        Finished,
        // It was short, and has ended on a sign of garbage among the settled objects.
        Refuted,
    };

    State state = State::Running;
    bool has_worked = false;
    size_t freed = 0;
    size_t bytes_freed = 0;
};

// The work that the pacer can order. Collections run destructors, which may call Pacer::reset().
class Workshop {
public:
    // The resident size and the descriptors cost system calls, and may be stale unless `sample` is set.
    virtual Reading read(bool sample) = 0;
    virtual Seconds cpu_time() = 0;

    virtual Collection collect_young(size_t pre_mark_values) = 0;
    virtual Progress freeze(Seconds budget) = 0;
    // While frozen objects keep becoming roots, every collection sees through them, and is exact.
    virtual void keep_roots(bool keeps) = 0;
    // A glance reads a little from each variable; a search reads all that they and hidden objects hold.
    virtual void glance(Seconds budget) = 0;
    virtual Progress search(Seconds budget) = 0;

    // Starts a round unless one of that reach is under way. Without `may_free` it stops short of the
    // collector, and so runs no PHP code.
    virtual FullProgress advance_round(Reach reach, Seconds budget, bool may_free) = 0;

    // Makes roots of hidden objects, which cost a collection little, until the buffer holds `wanted`.
    // Returns how many.
    virtual size_t add_roots(size_t wanted, Seconds budget) = 0;

    // Has the C library give its free memory back, so that the resident size shows what is in use.
    virtual void trim() = 0;

protected:
    ~Workshop() = default;
};

enum class Trigger : uint8_t {
    // The timer, the allocator or a new descriptor.
    Clock,
    FullBuffer,
    // gc_collect_cycles(), where it need not be exact.
    Script,
    // step().
    Idle,
    // The rest of a pause whose collection is already over.
    Aftermath,
};

struct Occasion {
    Trigger trigger = Trigger::Clock;
    Seconds budget = kForever;
    // False after gc_disable().
    bool collector_enabled = true;
    bool has_timer = true;

    [[nodiscard]] bool may_collect() const {
        return trigger != Trigger::Aftermath &&
               (collector_enabled || trigger == Trigger::Script || trigger == Trigger::Idle);
    }
};

class Pacer {
public:
    Pacer(const Settings& settings, Workshop& workshop) : settings_(settings), workshop_(workshop) {}

    // Does one pause's work, and adds it to `pause`.
    void run(const Occasion& occasion, Pause& pause);

    // Whether a round, a freeze or a search is unfinished.
    [[nodiscard]] bool has_jobs() const {
        return plan_.round || plan_.freeze || plan_.search || plan_.owes_young;
    }
    [[nodiscard]] bool in_round() const { return plan_.round.has_value(); }

    // How long after the last run() the timer should bring the next.
    [[nodiscard]] Seconds time_to_next_run() const { return plan_.sleep; }

    // How many descriptors may be opened after the last sample before run() must look again.
    [[nodiscard]] size_t spare_descriptors() const;
    [[nodiscard]] size_t memory_goal(const Reading& reading) const {
        return plan_.goals.goal(kMemory, reading);
    }

    // Whether the next young collection would be preceded by work that needs a safe point.
    [[nodiscard]] bool prepares_young(const Reading& reading) const;

    // For scripts that run their own full collections.
    [[nodiscard]] bool full_due(const Reading& reading);

    [[nodiscard]] size_t pre_mark_values() const { return plan_.proof_size.values(); }

    // Work that was done without the pacer's order.
    void young_collection_ran(const Collection& young);
    void exact_collection_ran(const Collection& exact);
    // `saw_all`: through all that a round would. `is_complete`: it left no garbage for want of a root.
    void full_collection_ran(bool saw_all, bool is_complete);
    void script_froze();

    // Forgets the jobs under way and all that was learnt.
    void reset();

private:
    // Waking the timer's thread costs some 10 microseconds, so this is a tax of 0.1%.
    static constexpr Seconds kLongestSleep = 10e-3;

    struct Job {
        Seconds time = 0;
        size_t count = 0;
        // Of a freeze: no young collection has removed the garbage first.
        bool is_unscanned = false;
    };

    struct Round {
        Reason reason = Reason::Growth;
        Reach reach = Reach::All;
        Seconds started = 0;
        // As it began.
        std::array<Usage, kResources> first{};
        size_t most_memory = 0;
        size_t bytes_freed = 0;
        size_t freed = 0;
        Seconds tracing = 0;
        // The live size was guessed when it began, and says nothing of what the program has needed.
        bool corrects_guess = false;
        // It has nothing to free, and ends after the young collection that follows its sweep.
        bool is_over = false;
        // Only freeing is left, and the collector is off.
        std::optional<Seconds> awaits_call_since{};
    };

    // A resource that has reached its trigger, or the interval that has passed.
    struct Need {
        Reason reason = Reason::Periodic;
        std::optional<Resource> resource;
        // The next descriptors would fail: this pause is whole.
        bool is_critical = false;
    };

    struct Plan {
        Goals goals;
        CpuShare share;
        // For the whole pauses at the descriptor limit, which only those that free none use up.
        CpuShare rescue_share;
        FreezeRule freeze_rule;
        SearchRule search_rule;
        YoungSize young_size;
        PileRule pile_rule;
        ReachRule reach_rule;
        ProofSize proof_size;
        CallRule call_rule;

        std::optional<Round> round;
        std::optional<Job> freeze;
        std::optional<Job> search;
        // A young collection waits for the freeze that goes before it.
        bool owes_young = false;
        // The jobs were passed over in the last run, whose young collection had used up the budget.
        bool owes_slice = false;
        bool keeps_roots = false;
        Seconds waste_since_exact = 0;
        // When the live sizes were last settled, by the wall clock.
        Seconds settled_at = 0;
        // By the wall clock.
        Seconds last_exact = -kForever;
        bool asks_often = false;

        // The reading that the last run ended with. Empty until the first.
        std::optional<Reading> last;
        size_t memory_after_young = 0;
        // The CPU time before which no job goes on.
        Seconds resume_at = 0;
        Seconds sleep = kLongestSleep;
    };

    // One call of run().
    struct Turn {
        Occasion occasion;
        Pause& pause;
        Reading reading;
        Seconds start = 0;
    };

    [[nodiscard]] std::optional<Need> need_of(const Turn& turn);
    [[nodiscard]] bool lets_roots_pile(const Turn& turn) const;
    bool tend_pile(const Turn& turn, const std::optional<Need>& need);
    [[nodiscard]] bool young_is_due(const Turn& turn) const;
    [[nodiscard]] bool freezes_between_calls(const Turn& turn) const;
    [[nodiscard]] bool is_awaited(const Turn& turn) const;
    void await_call(Turn& turn);
    [[nodiscard]] Seconds time_left(const Turn& turn);
    void work(Turn& turn, const std::optional<Need>& need, bool collects);
    void collect_young(Turn& turn, const std::optional<Need>& need);
    void learn(const Collection& young, const Reading& reading);
    void begin_round(Reason reason, const Reading& reading);
    void continue_jobs(Turn& turn);
    void continue_next_job(Turn& turn);
    void continue_freeze(Turn& turn);
    void continue_search(Turn& turn);
    void continue_round(Turn& turn);
    bool advance_round(Turn& turn);
    [[nodiscard]] Seconds round_budget(const Turn& turn);
    bool end_of_sweep(const Turn& turn, FullProgress::State state);
    void widen_round();
    [[nodiscard]] Reading live_sizes(const Round& round, const Reading& reading) const;
    void end_round(Turn& turn);
    void keep_roots(bool keeps);
    void settle(const Reading& reading, Seconds as_of);
    void plan_sleep(const Reading& before, const Reading& after, bool has_worked);

    const Settings& settings_;
    Workshop& workshop_;
    Plan plan_;
    Growth growth_;
    // When the last full collection began, by the wall clock. Empty until it is first asked for.
    std::optional<Seconds> last_full_;
};

}  // namespace gcignore
