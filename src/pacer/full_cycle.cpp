#include "gcignore/pacer/full_cycle.h"

#include <cassert>

namespace gcignore {
namespace {

// If a young collection leaves a resource this far on the way to its trigger, the rest is old.
constexpr double kStillPressed = 0.5;
constexpr double kOverdue = 1.5;

// A full collection that frees less than this part of what the heap has grown by shows that it only grows.
constexpr size_t kGrowthPerYield = 8;
// The sample of a partial trace would miss a few dead objects that hold much memory. So all is traced once
// the heap has grown this many times, which costs about one more trace of the final heap, or once the memory
// for each object has grown by this factor.
constexpr size_t kMostGrowthOnTrust = 3;
constexpr double kMostSkew = 1.3;
// It is also traced if the old garbage takes this part of the room below the goal.
constexpr double kMostLostOfRoom = 0.4;

// Slices grow by this many budgets for each room by which a goal is passed.
constexpr double kCatchingUp = 8;
constexpr double kToleratedOvershoot = 3;

double per_object(size_t memory, size_t objects) {
    return static_cast<double>(memory) / static_cast<double>(objects + 1);
}

}  // namespace

void FullCycle::observe(const Turn& turn, const Sample& sample) {
    last_full_ = last_full_.value_or(sample.now);
    goals_.observe(sample);
    if (is_under_way() || turn.is_over || !(turn.may_read || turn.may_free)) {
        return;
    }
    const bool is_periodic = interval_has_passed(sample);
    run_ = {is_periodic ? Reason::Periodic : Reason::Growth};
    phase_ = Phase::Idle;
    if (!sample.automatic) {
        if (sample.hidden > 0 && turn.trigger == Trigger::Step && is_due(sample)) {
            begin(sample);
        }
        return;
    }
    if (!is_periodic) {
        const std::optional<Resource> resource =
            goals_.first_past(turn.trigger == Trigger::Step ? kSoon : 1, sample);
        if (!resource) {
            return;
        }
        run_ = {goals_.reason_for(*resource, sample), resource};
    }
    phase_ = Phase::Pressed;
    // With the collector off, the young collection may be long in coming.
    const bool is_overdue = !turn.collector_enabled && !turn.may_free && is_past(kOverdue, sample);
    if (sample.roots == 0) {
        relieve(sample);
    } else if (sample.hidden > 0 && is_overdue) {
        begin(sample);
    }
}

bool FullCycle::interval_has_passed(const Sample& sample) const {
    return sample.now - last_full_.value_or(sample.now) >= settings_->full_interval;
}

bool FullCycle::is_due(const Sample& sample) {
    last_full_ = last_full_.value_or(sample.now);
    lowest_memory_ = std::min(lowest_memory_, sample.memory());
    const auto growth = static_cast<double>(sample.memory() - lowest_memory_);
    return (growth > 0 && growth * 100 >= static_cast<double>(lowest_memory_) * settings_->growth) ||
           (sample.hidden > 0 && interval_has_passed(sample));
}

bool FullCycle::is_past(double progress, const Sample& sample) const {
    return !run_.resource || goals_.progress(*run_.resource, sample) > progress;
}

// No goal is watched during a trace, and young garbage must not pile up behind it. The batches that follow
// free it too, and would never get their turn if a freeze always came first.
bool FullCycle::presses(const Sample& sample) const {
    return phase_ == Phase::Pressed ||
           (phase_ == Phase::Tracing && sample.memory() > memory_after_young_ + goals_.room(sample) / 4);
}

void FullCycle::relieve(const Sample& sample) {
    memory_after_young_ = sample.memory();
    const bool was_pressed = phase_ == Phase::Pressed;
    phase_ = was_pressed ? Phase::Idle : phase_;
    if (sample.hidden == 0) {
        // With nothing hidden, every collection is a full one.
        const Resource resource = was_pressed ? run_.resource.value_or(kMemory) : kMemory;
        goals_.set_live(resource, sample.usage[resource].used);
        last_full_ = sample.now;
    } else if (was_pressed && is_past(kStillPressed, sample)) {
        begin(sample);
    }
}

// The trace must mark the new survivors before any more candidates are offered.
void FullCycle::froze(const Sample& sample) {
    phase_ = phase_ == Phase::Freeing ? Phase::Tracing : phase_;
    memory_after_young_ = sample.memory();
}

void FullCycle::begin_to_prune(const Sample& sample) {
    run_ = phase_ == Phase::Pressed ? run_ : Run{Reason::ManyRoots};
    begin(sample);
}

void FullCycle::begin(const Sample& sample) {
    assert(!is_under_way() && sample.hidden > 0);
    phase_ = Phase::Tracing;
    goals_.catch_up(sample);
    const bool is_partial =
        run_.resource == kMemory && run_.reason == Reason::Growth &&
        sample.memory() / kMostGrowthOnTrust < sticky_memory_ &&
        per_object(sample.memory(), sample.hidden) < kMostSkew * per_object(sticky_memory_, sticky_objects_);
    if (sample.automatic && is_growing_) {
        run_.reach = is_partial ? Reach::Partial : Reach::AllAndStick;
    }
    run_.first = sample;
    run_.most_memory = sample.memory();
}

// Far from a limit they grow only from twice the live size, unless they cannot come more often.
double FullCycle::slice_in_budgets(const Turn& turn, const Sample& sample) const {
    const bool is_rare = phase_ == Phase::Freeing && !turn.collector_enabled;
    const double late = goals_.overshoot(sample, is_rare ? 0 : kToleratedOvershoot);
    return turn.trigger == Trigger::Step ? 1 : 1 + kCatchingUp * late;
}

// Old garbage that a partial trace leaves is not counted as live, and so only brings the next trace nearer.
double FullCycle::lost_bytes() const {
    return run_.total.lost_share * static_cast<double>(goals_.live(kMemory));
}

std::optional<FullResult> FullCycle::record(const Outcome& slice, const Sample& sample, bool prunes) {
    // A destructor may have ended it.
    if (!is_under_way()) {
        return std::nullopt;
    }
    run_.most_memory = std::max(run_.most_memory, sample.memory() + slice.bytes_freed);
    run_.total.add(slice);
    memory_after_young_ = slice.collection.roots > 0 ? sample.memory() : memory_after_young_;
    const bool has_missed_roots =
        prunes && slice.progress != Progress::Running && sample.roots > 2 * kStockRoots;
    if (run_.reach == Reach::Partial &&
        (has_missed_roots || lost_bytes() > kMostLostOfRoom * static_cast<double>(goals_.room(sample)))) {
        run_.reach = Reach::AllAndStick;
        run_.total.lost_share = 0;
        phase_ = Phase::Tracing;
    } else if (slice.progress == Progress::Finished) {
        return end(sample);
    } else {
        phase_ = slice.progress == Progress::Traced ? Phase::Freeing : Phase::Tracing;
    }
    return std::nullopt;
}

// What was acquired meanwhile may be garbage already, so the live size is no more than that at the start.
FullResult FullCycle::end(const Sample& sample) {
    phase_ = Phase::Idle;
    goals_.fall_back();
    lowest_memory_ = sample.memory();
    const Outcome& total = run_.total;
    const size_t before = run_.first.memory();
    const size_t growth = std::max(before, goals_.goal(kMemory, run_.first)) - goals_.live(kMemory);
    is_growing_ = total.died == 0 || total.bytes_freed <= growth / kGrowthPerYield;
    goals_.set_live(kMemory,
                    before - std::min(total.bytes_freed + static_cast<size_t>(lost_bytes()), before));
    if (run_.reach != Reach::Partial) {
        for (const Resource resource : {kResident, kDescriptors, kWeakKeys}) {
            const size_t used = std::min(run_.first.usage[resource].used, sample.usage[resource].used);
            // Unless the C library was asked to give it back, what was freed still counts as resident.
            const bool is_known = resource != kResident || run_.resource == kResident || total.died == 0;
            goals_.set_live(resource, is_known ? used : std::min(used, goals_.live(resource)));
        }
        goals_.set_runway(run_.most_memory - before);
        last_full_ = run_.first.now;
        sticky_memory_ = run_.reach == Reach::AllAndStick ? before : 0;
        sticky_objects_ = run_.first.hidden;
    }
    // Only a trace that a resource has called for is a cost of freezing.
    return {run_.reason, is_growing_, total, run_.resource ? sample.hidden : 0};
}

void FullCycle::ran_whole(bool saw_all, const Sample& sample) {
    if (is_under_way()) {
        goals_.fall_back();
    }
    phase_ = Phase::Idle;
    sticky_memory_ = 0;
    if (saw_all) {
        goals_.set_live(kMemory, sample.memory());
        lowest_memory_ = sample.memory();
        last_full_ = sample.now;
    }
}

void FullCycle::script_froze(const Sample& sample) {
    lowest_memory_ = sample.memory();
    last_full_ = last_full_.value_or(sample.now);
}

void FullCycle::inherit(const FullCycle& earlier) {
    last_full_ = earlier.last_full_;
    lowest_memory_ = earlier.lowest_memory_;
}

}  // namespace gcignore
