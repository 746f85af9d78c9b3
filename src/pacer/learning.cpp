// What the pacer makes of the results of its actions, and of the script's own.
#include <cassert>
#include <utility>

#include "gcignore/pacer/pacer.h"

namespace gcignore {
namespace {

// If a young collection leaves a resource this far on the way to its trigger, the rest is old.
constexpr double kStillPressed = 0.5;

// Leaves room in the budget for a young collection that is larger or slower than the last.
constexpr double kShareOfBudget = 0.6;
// While nothing is frozen, pauses of up to this many budgets are left as stock PHP has them. Longer ones are
// cut, but not far, since smaller collections find more objects still alive.
constexpr double kToleratedBudgets = 5;
constexpr double kCutBudgets = 2;

// Roots are deferred once one for every so many frozen objects has been scanned for nothing. That has cost
// about as much as a trace.
constexpr size_t kObjectsPerFruitlessRoot = 4;

// Roots that a trace has pruned are likely to come again, with more. So many times as many may then wait.
constexpr size_t kDeferredPerPruned = 4;

// A full collection that frees less than this part of what the heap has grown by shows that it only grows.
constexpr size_t kGrowthPerYield = 8;
// The sample of a partial trace would miss a few dead objects that hold much memory. So all is traced once
// the heap has grown this many times, which costs about one more trace of the final heap, or once the memory
// for each object has grown by this factor.
constexpr size_t kMostGrowthOnTrust = 3;
constexpr double kMostSkew = 1.3;
// It is also traced if the old garbage takes this part of the room below the goal.
constexpr double kMostLostOfRoom = 0.4;

// A search reads every value, without fetching ahead.
constexpr Seconds kSearchTimePerByte = 1e-9;
// A search that finds nothing is not made again until this many times its cost has been wasted.
constexpr double kWastePerSearch = 8;

}  // namespace

std::optional<Reason> Pacer::record(Turn& turn, const Action& action, const Outcome& outcome,
                                    const Sample& sample) {
    std::optional<Reason> ended;
    turn.has_freed = turn.has_freed || outcome.collection.roots > 0;
    switch (action.kind) {
        case Action::Kind::Young:
            turn.has_collected = true;
            memory_at_glance_ =
                action.glances ? sample.memory() : std::min(memory_at_glance_, sample.memory());
            if (action.pre_mark) {
                exact_calls_.collected(outcome.collection);
            } else if (sample.automatic) {
                const double budgets = sample.frozen > 0      ? kShareOfBudget
                                       : young_size_.is_cut() ? kCutBudgets
                                                              : kToleratedBudgets;
                young_size_.collected(outcome.collection, budgets * settings_->pause);
            }
            pass_roots(outcome.collection.roots);
            // The script's next call would have to scan all deferred roots.
            if (turn.trigger == Trigger::Call) {
                young_size_.forget_arrays();
            }
            record_young(outcome.collection, sample);
            return std::nullopt;
        case Action::Kind::Freeze:
            record_freeze(turn, outcome, sample);
            break;
        case Action::Kind::Search:
            searches_ = outcome.progress != Progress::Finished;
            array_waste_ -= kWastePerSearch * outcome.collection.time;
            break;
        case Action::Kind::Full:
            ended = record_full(outcome, sample);
            break;
        case Action::Kind::Rescue:
            record_rescue(sample);
            ended = action.reason;
            break;
        case Action::Kind::None:
            assert(false);
    }
    turn.has_sliced = true;
    turn.has_collected = turn.has_collected || action.kind == Action::Kind::Rescue;
    turn.is_over = ended && (turn.has_collected || turn.trigger != Trigger::Call);
    return ended;
}

void Pacer::record_young(const Collection& young, const Sample& sample) {
    owes_young_ = false;
    deferred_roots_.reset();
    memory_after_young_ = sample.memory();
    array_waste_ += young.shared_waste();
    // With USE_ZEND_ALLOC=0 the heap is a part of the resident size.
    const size_t heap = sample.memory() > 0 ? sample.memory() : sample.usage[kResident].used;
    searches_ = searches_ || array_waste_ > kSearchTimePerByte * static_cast<double>(heap);
    if (!sample.automatic) {
        return;
    }
    if ((account_.collected(young, sample) || settings_->auto_stress) && freeze_ == Freeze::None) {
        freeze_ = Freeze::Survivors;
    }
    if (phase_ == Phase::Pressed) {
        relieve(sample);
    } else if (sample.hidden == 0) {
        // With nothing hidden, every collection is a full one.
        goals_.set_live(kMemory, sample.memory());
        last_full_ = sample.now;
    }
}

// The young garbage is gone, or there is none.
void Pacer::relieve(const Sample& sample) {
    assert(phase_ == Phase::Pressed);
    phase_ = Phase::Idle;
    if (sample.hidden == 0) {
        const Resource resource = full_.resource.value_or(kMemory);
        goals_.set_live(resource, sample.usage[resource].used);
        last_full_ = sample.now;
    } else if (!full_.resource || goals_.progress(*full_.resource, sample) > kStillPressed) {
        begin_full(sample);
    }
}

void Pacer::pass_roots(size_t roots) {
    young_size_.passed(roots);
    exact_calls_.passed(roots);
}

bool Pacer::may_defer(const Turn& turn, const Sample& sample) const {
    const bool is_due =
        turn.trigger <= Trigger::Overflow && turn.collector_enabled && !settings_->auto_stress &&
        account_.expects_survivors() && account_.is_growing() &&
        young_size_.fruitless_arrays() > std::max(kStockRoots, sample.hidden / kObjectsPerFruitlessRoot);
    return sample.hidden > 0 && (is_due || (deferred_roots_ && turn.trigger != Trigger::Call));
}

// There may be as many as stock PHP would allow, or as make the trace that prunes them worth its cost.
void Pacer::defer_roots(const Sample& sample) {
    deferred_roots_ = sample.roots;
    const bool are_too_many =
        sample.roots > std::max({young_size_.stock_threshold(), sample.hidden / kObjectsPerFruitlessRoot,
                                 kDeferredPerPruned * pruned_roots_});
    if (phase_ == Phase::Pressed) {
        relieve(sample);
    } else if (phase_ == Phase::Idle && are_too_many) {
        full_ = {};
        full_.reason = Reason::ManyRoots;
        begin_full(sample);
    }
}

void Pacer::record_freeze(Turn& turn, const Outcome& outcome, const Sample& sample) {
    assert(freeze_ != Freeze::None);
    pass_roots(outcome.roots_removed);
    // The trace must mark the new survivors before any more candidates are offered.
    phase_ = phase_ == Phase::Freeing ? Phase::Tracing : phase_;
    if (outcome.progress != Progress::Finished || std::exchange(freeze_, Freeze::None) != Freeze::Unscanned) {
        return;
    }
    memory_after_young_ = sample.memory();
    roots_after_freeze_ = sample.roots;
    if (may_defer(turn, sample)) {
        defer_roots(sample);
        turn.has_collected = true;
        return;
    }
    account_.froze_unscanned();
    deferred_roots_.reset();
    // Arrays, and objects that cannot be frozen, may be garbage too.
    owes_young_ = wants_young(turn, sample) || sample.roots >= std::min(young_roots(), sample.threshold) / 2;
}

void Pacer::begin_full(const Sample& sample) {
    assert(phase_ == Phase::Idle && sample.hidden > 0);
    phase_ = Phase::Tracing;
    goals_.catch_up(sample);
    full_.reach = reach_of_full(sample);
    full_.first = sample;
    full_.most_memory = sample.memory();
}

Reach Pacer::reach_of_full(const Sample& sample) const {
    if (!sample.automatic || !account_.is_growing()) {
        return Reach::All;
    }
    const auto each = [](size_t memory, size_t objects) {
        return static_cast<double>(memory) / static_cast<double>(objects + 1);
    };
    const bool is_partial =
        full_.resource == kMemory && full_.reason == Reason::Growth &&
        sample.memory() / kMostGrowthOnTrust < sticky_memory_ &&
        each(sample.memory(), sample.hidden) < kMostSkew * each(sticky_memory_, sticky_objects_);
    return is_partial ? Reach::Partial : Reach::AllAndStick;
}

std::optional<Reason> Pacer::record_full(const Outcome& outcome, const Sample& sample) {
    // A destructor may have ended it.
    if (!in_full_collection()) {
        return std::nullopt;
    }
    full_.most_memory = std::max(full_.most_memory, sample.memory() + outcome.bytes_freed);
    full_.total.bytes_freed += outcome.bytes_freed;
    full_.total.roots_removed += outcome.roots_removed;
    full_.total.died += outcome.died;
    full_.total.spared += outcome.spared;
    memory_after_young_ = outcome.collection.roots > 0 ? sample.memory() : memory_after_young_;
    pass_roots(outcome.collection.roots + outcome.roots_removed);
    full_.total.lost_share = std::max(full_.total.lost_share, outcome.lost_share);
    if (deferred_roots_) {
        deferred_roots_ = std::min(*deferred_roots_, sample.roots);
    }
    if (full_.reach == Reach::Partial && is_refuted(outcome.progress, sample)) {
        full_.reach = Reach::AllAndStick;
        full_.total.lost_share = 0;
        phase_ = Phase::Tracing;
        return std::nullopt;
    }
    if (outcome.progress != Progress::Finished) {
        phase_ = outcome.progress == Progress::Traced ? Phase::Freeing : Phase::Tracing;
        return std::nullopt;
    }
    // What is left may be garbage that has no frozen object.
    owes_young_ = owes_young_ || deferred_roots_;
    end_full(sample);
    return full_.reason;
}

// Old garbage that a partial trace leaves is not counted as live, and so only brings the next trace nearer.
double Pacer::lost_bytes() const {
    return full_.total.lost_share * static_cast<double>(goals_.live(kMemory));
}

bool Pacer::is_refuted(Progress progress, const Sample& sample) const {
    const auto room = static_cast<double>(goals_.goal(kMemory, sample) - goals_.live(kMemory));
    const bool is_pruned =
        !deferred_roots_ || progress == Progress::Running || sample.roots <= 2 * kStockRoots;
    return !is_pruned || lost_bytes() > kMostLostOfRoom * room;
}

// What was acquired meanwhile may be garbage already, so the live size is no more than that at the start.
void Pacer::end_full(const Sample& sample) {
    phase_ = Phase::Idle;
    lowest_memory_ = sample.memory();
    const size_t before = full_.first.memory();
    const size_t growth = std::max(before, goals_.goal(kMemory, full_.first)) - goals_.live(kMemory);
    const Outcome& total = full_.total;
    const bool only_grew = total.died == 0 || total.bytes_freed <= growth / kGrowthPerYield;
    // Only a trace that memory has called for is a cost of freezing.
    account_.full_collection_ended(only_grew, total, full_.resource ? sample.hidden : 0);
    pruned_roots_ = total.roots_removed;
    if (!only_grew) {
        deferred_roots_.reset();
        young_size_.start_over();
    }
    const auto lost = static_cast<size_t>(lost_bytes());
    goals_.set_live(kMemory, before - std::min(total.bytes_freed + lost, before));
    if (full_.reach == Reach::Partial) {
        return;
    }
    for (const Resource resource : {kResident, kDescriptors, kWeakKeys}) {
        const size_t used = std::min(full_.first.usage[resource].used, sample.usage[resource].used);
        // Unless the C library was asked to give it back, what was freed still counts as resident.
        const bool is_known = resource != kResident || full_.resource == kResident || total.died == 0;
        goals_.set_live(resource, is_known ? used : std::min(used, goals_.live(resource)));
    }
    goals_.set_runway(full_.most_memory - before);
    last_full_ = full_.first.now;
    sticky_memory_ = full_.reach == Reach::AllAndStick ? before : 0;
    sticky_objects_ = full_.first.hidden;
}

void Pacer::record_rescue(const Sample& sample) {
    full_collection_ran(true, sample);
    const size_t used = sample.usage[kDescriptors].used;
    const bool has_helped = used + Goals::kDescriptorReserve < goals_.limit(kDescriptors, sample);
    goals_.set_live(kDescriptors, used);
    rescue_ = {sample.memory(), used, sample.opened, has_helped ? 1 : 2 * rescue_.backoff};
}

void Pacer::exact_collection_ran(const Collection& exact, const Sample& sample) {
    if (exact.roots > 0) {
        exact_calls_.collected(exact);
    }
    record_young(exact, sample);
    young_size_.start_over();
    exact_calls_.called(sample);
}

void Pacer::full_collection_ran(bool saw_all, const Sample& sample) {
    phase_ = Phase::Idle;
    sticky_memory_ = 0;
    deferred_roots_.reset();
    if (saw_all) {
        goals_.set_live(kMemory, sample.memory());
        lowest_memory_ = sample.memory();
        last_full_ = sample.now;
    }
}

void Pacer::script_froze(const Sample& sample) {
    lowest_memory_ = sample.memory();
    last_full_ = last_full_.value_or(sample.now);
}

void Pacer::reset() {
    Pacer fresh(*settings_);
    fresh.last_full_ = last_full_;
    fresh.lowest_memory_ = lowest_memory_;
    *this = fresh;
}

}  // namespace gcignore
