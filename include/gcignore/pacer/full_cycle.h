// When a full collection begins, how much it traces, and what it shows of the live size.
//
//     Idle <--> Pressed --> Tracing <--> Freeing --> Idle
#pragma once

#include "gcignore/pacer/action.h"
#include "gcignore/pacer/goals.h"

namespace gcignore {

class FullCycle {
public:
    enum class Phase : uint8_t {
        Idle,
        // A resource has reached its trigger, or the interval has passed. A young collection may be enough.
        Pressed,
        Tracing,
        // Candidates wait for a moment at which PHP's collector may run.
        Freeing,
    };

    explicit FullCycle(const Settings& settings) : settings_(&settings), goals_(settings) {}

    void observe(const Turn& turn, const Sample& sample);

    // Whether a young collection is called for, however few the roots are.
    [[nodiscard]] bool presses(const Sample& sample) const;
    // The young garbage is gone, or there is none.
    void relieve(const Sample& sample);

    // In place of the young collection, while roots are deferred.
    void begin_to_prune(const Sample& sample);
    [[nodiscard]] double slice_in_budgets(const Turn& turn, const Sample& sample) const;
    void froze(const Sample& sample);
    // `prunes`: roots are deferred. Returns something if the collection has ended.
    std::optional<FullResult> record(const Outcome& slice, const Sample& sample, bool prunes);

    // Work that was not paced. `saw_all`: through all that the pacer's own would see through.
    void ran_whole(bool saw_all, const Sample& sample);
    void rescued(const Sample& sample) { goals_.set_live(kDescriptors, sample.usage[kDescriptors].used); }
    void script_froze(const Sample& sample);
    // Of what `earlier` knows, only when a full collection is due outside automatic mode.
    void inherit(const FullCycle& earlier);

    // The rule outside automatic mode, where the script runs the full collections.
    [[nodiscard]] bool is_due(const Sample& sample);

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool is_under_way() const { return phase_ >= Phase::Tracing; }
    [[nodiscard]] bool is_growing() const { return is_growing_; }
    [[nodiscard]] Reason reason() const { return phase_ == Phase::Idle ? Reason::Growth : run_.reason; }
    [[nodiscard]] Reach reach() const { return run_.reach; }
    [[nodiscard]] const Goals& goals() const { return goals_; }

private:
    struct Run {
        Reason reason = Reason::Growth;
        // Empty unless a resource has called for it.
        std::optional<Resource> resource{};
        Reach reach = Reach::All;
        Sample first{};
        size_t most_memory = 0;
        Outcome total{};
    };

    [[nodiscard]] bool interval_has_passed(const Sample& sample) const;
    [[nodiscard]] bool is_past(double progress, const Sample& sample) const;
    [[nodiscard]] double lost_bytes() const;
    void begin(const Sample& sample);
    FullResult end(const Sample& sample);

    const Settings* settings_;
    Goals goals_;
    Phase phase_ = Phase::Idle;
    Run run_;
    bool is_growing_ = true;
    size_t memory_after_young_ = 0;
    // As the last trace whose marks stuck began. 0 if the marks are gone.
    size_t sticky_memory_ = 0;
    size_t sticky_objects_ = 0;
    // When the last full collection began, and the least memory since.
    std::optional<Seconds> last_full_;
    size_t lowest_memory_ = SIZE_MAX;
};

}  // namespace gcignore
