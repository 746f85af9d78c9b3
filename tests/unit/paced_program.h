// Runs a simulated program on a model heap, as stock PHP or with the product's pacer.
#pragma once

#include <random>

#include "model_heap.h"
#include "units.h"

namespace gcignore {

class PacedProgram {
public:
    // What the program does at each step. It gets the number of the step.
    using Step = std::function<void(ModelHeap&, size_t)>;

    // In scans, for each step. It makes a thousand objects in that time.
    static constexpr double kOwnWork = 10'000;
    // As in schedule/gauges.h.
    static constexpr Seconds kAskingPeriod = 40e-3;

    explicit PacedProgram(bool has_pacer) : has_pacer_(has_pacer) {
        settings.pause = 2 * kMs;
        settings.growth = 25;
    }

    void run(size_t steps, const Step& step) {
        for (const size_t end = steps_ + steps; steps_ < end; ++steps_) {
            step(heap, steps_);
            heap.age(steps_);
            heap.clock += kOwnWork * kScanTime * heap.slowness();
            const Sample sample = heap.read(automatic);
            for (size_t resource = 0; resource < kResources; ++resource) {
                peaks[resource] = std::max(peaks[resource], sample.usage[resource].used);
            }
            has_pacer_ ? follow_clocks(sample) : follow_stock(sample);
        }
    }

    // Returns the work that it did.
    double turn(Trigger trigger) {
        const bool may_free = trigger != Trigger::Poll;
        Turn turn{trigger, settings.pause, true, may_free, true, collector_enabled};
        const Seconds start = heap.clock;
        const double work = heap.work;
        Sample sample = heap.read(automatic);
        last_freed_ = 0;
        for (pacer.observe(turn, sample);; pacer.observe(turn, sample)) {
            const Action action = pacer.next(turn, sample);
            if (action.kind == Action::Kind::None) {
                break;
            }
            const Outcome outcome = heap.execute(action);
            last_freed_ += outcome.collection.freed;
            freed_at_polls += may_free ? 0 : outcome.collection.freed;
            sample = heap.read(automatic);
            turn.spent = heap.clock - start;
            if (const std::optional<Reason> reason = pacer.record(turn, action, outcome, sample)) {
                ++reasons[static_cast<size_t>(*reason)];
            }
        }
        wake = pacer.plan_wake(turn, sample);
        due_at_ = heap.clock + std::min(wake.delay, kAskingPeriod);
        longest = std::max(longest, heap.work - work);
        return heap.work - work;
    }

    [[nodiscard]] size_t full_collections(Reason reason) const {
        return reasons[static_cast<size_t>(reason)];
    }
    [[nodiscard]] size_t frozen() const { return heap.read(true).frozen; }
    [[nodiscard]] double total_work() const { return heap.work + kOwnWork * static_cast<double>(steps_); }

    Settings settings;
    ModelHeap heap;
    Pacer pacer{settings};
    bool automatic = true;
    bool collector_enabled = true;
    bool has_polls = true;

    Wake wake;
    std::array<size_t, kResources> peaks{};
    std::array<size_t, kReasons> reasons{};
    // The longest pause, in scans.
    double longest = 0;
    size_t freed_at_polls = 0;

private:
    void adjust_threshold(bool raises) {
        heap.threshold = raises ? heap.threshold + kStockRoots : one_step_lower(heap.threshold);
    }

    void follow_stock(const Sample& sample) {
        if (sample.roots + 1 >= sample.threshold) {
            const double work = heap.work;
            adjust_threshold(heap.collect_young().freed < 100);
            longest = std::max(longest, heap.work - work);
        }
    }

    // As Scheduler and Clocks.
    void follow_clocks(const Sample& sample) {
        const bool has_grown = sample.memory() >= wake.memory;
        const bool is_full = sample.roots + 1 >= sample.threshold;
        if (collector_enabled && sample.roots > 0 &&
            (is_full || sample.roots >= wake.roots || (has_grown && !has_polls))) {
            turn(Trigger::Overflow);
            adjust_threshold(is_full && frozen() == 0
                                 ? last_freed_ < 100
                                 : heap.threshold < pacer.least_threshold(heap.roots + heap.array_roots));
        } else if (has_polls && (has_grown || heap.clock >= due_at_ || sample.usage[kDescriptors].used > 3)) {
            turn(Trigger::Poll);
        }
    }

    bool has_pacer_;
    size_t steps_ = 0;
    size_t last_freed_ = 0;
    Seconds due_at_ = 0;
};

// Each step makes a thousand objects, which live for so many steps.
inline PacedProgram::Step churning(size_t lifetime) {
    return [lifetime](ModelHeap& heap, size_t step) { heap.add({1000, step + lifetime}); };
}

inline PacedProgram::Step growing() {
    return [](ModelHeap& heap, size_t /*step*/) { heap.add({1000}); };
}

// All the objects of so many steps die at once.
inline PacedProgram::Step in_batches(size_t steps) {
    return [steps](ModelHeap& heap, size_t step) { heap.add({1000, (step / steps + 1) * steps}); };
}

}  // namespace gcignore
