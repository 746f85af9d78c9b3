// Decides what each pause does. docs/internals.md has the model.
//
// The caller takes a sample, shows it to observe(), asks next() for an action, does it, and tells record(),
// until next() has nothing more. The pacer calls nothing back and reads no clock.
#pragma once

#include "gcignore/pacer/account.h"
#include "gcignore/pacer/action.h"
#include "gcignore/pacer/exact_calls.h"
#include "gcignore/pacer/goals.h"
#include "gcignore/pacer/young_size.h"

namespace gcignore {

class Pacer {
public:
    // Of the full collection. Freezing and the search for big arrays can go on in any phase.
    enum class Phase : uint8_t {
        Idle,
        // A resource has reached its trigger. A young collection may be enough.
        Pressed,
        Tracing,
        // Candidates wait for a moment at which PHP's collector may run.
        Freeing,
    };

    explicit Pacer(const Settings& settings) : settings_(&settings), goals_(settings) {}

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
    void script_froze(const Sample& sample);

    // Forgets the work under way and all that was learnt.
    void reset();

    [[nodiscard]] bool wants_young(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] bool in_full_collection() const { return phase_ >= Phase::Tracing; }
    [[nodiscard]] bool awaits_collector() const {
        return phase_ == Phase::Pressed || phase_ == Phase::Freeing || owes_young_;
    }
    [[nodiscard]] bool has_jobs() const {
        return phase_ != Phase::Idle || owes_young_ || freeze_ != Freeze::None || searches_;
    }
    [[nodiscard]] size_t memory_goal(const Sample& sample) const { return goals_.goal(kMemory, sample); }
    [[nodiscard]] const ExactCalls& exact_calls() const { return exact_calls_; }

    // What PHP's threshold must be raised to.
    [[nodiscard]] size_t least_threshold() const {
        return deferred_roots_ ? *deferred_roots_ + kStockRoots : young_roots();
    }

    // The size of the heap from which the container is about to run out. SIZE_MAX if it never is.
    [[nodiscard]] size_t container_danger(const Sample& sample) const;

    // The rule outside automatic mode, where the script runs the full collections.
    [[nodiscard]] bool full_due(const Sample& sample);

private:
    enum class Freeze : uint8_t {
        None,
        // Of what a young collection has left.
        Survivors,
        // In place of a young collection.
        Unscanned,
    };

    struct Full {
        Reason reason = Reason::Growth;
        // Empty if it is due by time.
        std::optional<Resource> resource;
        Reach reach = Reach::All;
        Sample first{};
        size_t most_memory = 0;
        Outcome total{};
    };

    // The last rescue.
    struct Rescue {
        size_t memory = 0;
        size_t descriptors = 0;
        size_t opened = 0;
        // So many more streams must be opened before another at the same level.
        size_t backoff = 1;
    };

    [[nodiscard]] Action choose(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] std::optional<Reason> danger(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] size_t young_roots() const;
    [[nodiscard]] size_t roots_due(const Sample& sample) const;
    [[nodiscard]] bool freezes_first(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] bool rests(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] Seconds slice_of_full(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] bool interval_has_passed(const Sample& sample) const;
    void press(const Turn& turn, const Sample& sample);
    void relieve(const Sample& sample);
    void begin_full(const Sample& sample);
    [[nodiscard]] Reach reach_of_full(const Sample& sample) const;
    void record_young(const Collection& young, const Sample& sample);
    void pass_roots(size_t roots);
    [[nodiscard]] bool may_defer(const Turn& turn, const Sample& sample) const;
    void defer_roots(const Sample& sample);
    void record_freeze(Turn& turn, const Outcome& outcome, const Sample& sample);
    std::optional<Reason> record_full(const Outcome& outcome, const Sample& sample);
    [[nodiscard]] double lost_bytes() const;
    [[nodiscard]] bool is_refuted(Progress progress, const Sample& sample) const;
    void end_full(const Sample& sample);
    void record_rescue(const Sample& sample);

    const Settings* settings_;
    Goals goals_;
    Account account_;
    YoungSize young_size_;
    ExactCalls exact_calls_;

    bool has_begun_ = false;
    Phase phase_ = Phase::Idle;
    Full full_;
    Freeze freeze_ = Freeze::None;
    // A freeze has gone first, and has not made the young collection needless.
    bool owes_young_ = false;
    // Set while live arrays are left in the buffer for a trace to prune, to how many the last freeze left.
    std::optional<size_t> deferred_roots_;
    // By the last full collection.
    size_t pruned_roots_ = 0;
    size_t roots_after_freeze_ = 0;
    size_t memory_after_young_ = 0;
    // By the wall clock: the program has its turn until then.
    Seconds resume_at_ = 0;
    Rescue rescue_;

    // As the last trace whose marks stuck began. 0 if the marks are gone.
    size_t sticky_memory_ = 0;
    size_t sticky_objects_ = 0;

    bool searches_ = false;
    // Waste that only a big array can explain, less what searches have cost.
    Seconds array_waste_ = 0;
    size_t memory_at_glance_ = 0;

    // These two outlast reset(). When the last full collection began, and the least memory since.
    std::optional<Seconds> last_full_;
    size_t lowest_memory_ = SIZE_MAX;
};

}  // namespace gcignore
