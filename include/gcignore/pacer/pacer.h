// Decides what each pause does. docs/internals.md has the model.
//
// The caller takes a sample, shows it to observe(), asks next() for an action, does it, and tells record(),
// until next() has nothing more. The pacer calls nothing back and reads no clock.
#pragma once

#include "gcignore/pacer/array_hunt.h"
#include "gcignore/pacer/exact_calls.h"
#include "gcignore/pacer/full_cycle.h"
#include "gcignore/pacer/last_resort.h"
#include "gcignore/pacer/nursery.h"

namespace gcignore {

class Pacer {
public:
    explicit Pacer(const Settings& settings) : settings_(&settings), nursery_(settings), full_(settings) {}

    void observe(const Turn& turn, const Sample& sample);
    [[nodiscard]] Action next(const Turn& turn, const Sample& sample) const;

    // `sample` is from after the action. Returns the reason of a full collection that has just ended.
    std::optional<Reason> record(Turn& turn, const Action& action, const Outcome& outcome,
                                 const Sample& sample);

    // As a pause ends.
    Wake plan_wake(const Turn& turn, const Sample& sample);

    // Work that the script has asked for. `saw_all`: through all that the pacer's own would see through.
    void exact_collection_ran(const Collection& exact, const Sample& sample);
    void full_collection_ran(bool saw_all, const Sample& sample);
    void script_froze(const Sample& sample) { full_.script_froze(sample); }
    [[nodiscard]] bool full_due(const Sample& sample) { return full_.is_due(sample); }

    // Forgets the work under way and all that was learnt.
    void reset();

    [[nodiscard]] bool wants_young(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] bool in_full_collection() const { return full_.is_under_way(); }
    [[nodiscard]] bool has_jobs() const {
        return is_freezing_ || thaws_ || full_.phase() != FullCycle::Phase::Idle || arrays_.searches();
    }
    [[nodiscard]] size_t memory_goal(const Sample& sample) const {
        return full_.goals().goal(kMemory, sample);
    }
    [[nodiscard]] size_t least_threshold(size_t roots) const { return nursery_.least_threshold(roots); }
    [[nodiscard]] const ExactCalls& exact_calls() const { return exact_calls_; }

private:
    // The trace under way must take the deferred roots out of the buffer.
    [[nodiscard]] bool prunes() const { return nursery_.defers() && in_full_collection(); }
    [[nodiscard]] Action choose(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] Action young_collection(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] Action slice_of_full(const Turn& turn, const Sample& sample, Seconds budget) const;
    [[nodiscard]] bool rests(const Turn& turn, const Sample& sample) const;
    void record_young(const Collection& young, bool has_glanced, const Sample& sample);

    const Settings* settings_;
    Nursery nursery_;
    FullCycle full_;
    LastResort last_resort_;
    ArrayHunt arrays_;
    ExactCalls exact_calls_;
    // It takes as many slices as it needs, in any phase of the full collection.
    bool is_freezing_ = false;
    bool thaws_ = false;
    // By the wall clock: the program has its turn until then.
    Seconds resume_at_ = 0;
};

}  // namespace gcignore
