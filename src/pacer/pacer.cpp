#include "gcignore/pacer/pacer.h"

#include <cassert>

namespace gcignore {
namespace {

using Kind = Action::Kind;

// The program runs this long between slices, in slices: half of the time is its own, or a tenth when
// the collection is late.
constexpr double kRest = 1;
constexpr double kRestWhenLate = 0.1;

// Deferred roots wait for their trace until memory is this far past its trigger, if no safe point comes.
constexpr double kMostProgressDeferred = 3;

// How often to look once something is hidden, and while there is work. A look takes about a microsecond.
constexpr Seconds kEngagedDelay = 4e-3;
constexpr Seconds kWorkingDelay = 250e-6;
// The clock of a loop that calls nothing, while there is work.
constexpr double kRootsPerRest = 1000;

}  // namespace

void Pacer::observe(const Turn& turn, const Sample& sample) {
    // Only a trace prunes deferred roots, and there is none without hidden objects.
    if (sample.hidden == 0) {
        nursery_.stop_deferring();
    }
    full_.observe(turn, sample);
    last_resort_.observe(sample);
    const bool is_pressed = full_.phase() == FullCycle::Phase::Pressed;
    const bool may_prune = turn.may_read && turn.trigger != Trigger::Call && !turn.is_over;
    if (nursery_.defers() && !in_full_collection() && may_prune &&
        (is_pressed || nursery_.has_deferred_enough(sample))) {
        full_.begin_to_prune(sample);
        // It prunes no array that a visible object holds.
        is_freezing_ = true;
    }
    is_freezing_ = is_freezing_ || (wants_young(turn, sample) && nursery_.freezes_first(turn, sample));
}

bool Pacer::wants_young(const Turn& turn, const Sample& sample) const {
    const bool is_pressed =
        sample.automatic && sample.roots > 0 && !nursery_.defers() && full_.presses(sample);
    return !turn.has_collected &&
           (turn.trigger == Trigger::Call || is_pressed || nursery_.is_full(turn, sample));
}

Action Pacer::next(const Turn& turn, const Sample& sample) const {
    assert(sample.automatic || (full_.phase() != FullCycle::Phase::Pressed && !is_freezing_));
    Action action = turn.is_over ? Action() : choose(turn, sample);
    action.stock_collections = nursery_.stock_collections();
    return action;
}

Action Pacer::choose(const Turn& turn, const Sample& sample) const {
    if (const std::optional<Reason> reason = last_resort_.danger(turn, sample, full_.goals())) {
        return {Kind::Rescue, kForever, *reason};
    }
    const Seconds left = std::max(turn.budget - turn.spent, turn.budget * kLeastSlice);
    // A pause that is long already gets no longer, unless it is the script's call, which may be our only
    // turn.
    const bool is_first = !turn.has_sliced && (turn.spent <= 2 * turn.budget ||
                                               turn.trigger >= Trigger::Call || settings_->auto_stress);
    const bool has_time = is_first || turn.spent < turn.budget * (1 - kLeastSlice);
    const bool may_collect = wants_young(turn, sample) && turn.may_free;

    // What survived is frozen at once, before new garbage mixes with it.
    if (is_freezing_ && turn.may_read) {
        const bool goes_now = turn.has_collected || may_collect || !rests(turn, sample);
        const Action freeze{Kind::Freeze, settings_->auto_stress ? Seconds{kForever} : left};
        return has_time && goes_now ? freeze : Action();
    }
    if (thaws_ && turn.may_read && has_time) {
        return {Kind::Thaw};
    }
    const bool is_deferred = nursery_.defers() && turn.trigger != Trigger::Call &&
                             full_.goals().progress(kMemory, sample) < kMostProgressDeferred;
    if (may_collect && !is_deferred && (!turn.has_sliced || turn.spent < turn.budget / 2)) {
        return young_collection(turn, sample);
    }
    if (!has_time || rests(turn, sample)) {
        return {};
    }
    return arrays_.searches() && turn.may_trace() ? Action{Kind::Search, left}
                                                  : slice_of_full(turn, sample, left);
}

Action Pacer::young_collection(const Turn& turn, const Sample& sample) const {
    Action young{Kind::Young, turn.budget * kLeastSlice,
                 full_.is_under_way() ? Reason::Growth : full_.reason()};
    young.glances =
        turn.may_trace() && (arrays_.glances(sample) || (settings_->auto_stress && sample.automatic));
    if (sample.keeps_roots && turn.trigger == Trigger::Overflow && exact_calls_.keeps_roots(sample)) {
        young.pre_mark = turn.may_trace() ? exact_calls_.pre_mark() : 0;
    }
    return young;
}

// Outside automatic mode a full collection runs only in step().
Action Pacer::slice_of_full(const Turn& turn, const Sample& sample, Seconds budget) const {
    const bool is_freeing = full_.phase() == FullCycle::Phase::Freeing;
    if (!full_.is_under_way() || !(is_freeing ? turn.may_free : turn.may_trace()) ||
        !(sample.automatic || turn.trigger == Trigger::Step)) {
        return {};
    }
    // The collector would scan the deferred roots that a partial trace has missed.
    const bool frees = turn.may_free && (is_freeing || !nursery_.defers());
    return {Kind::Full, budget * full_.slice_in_budgets(turn, sample), full_.reason(), full_.reach(), frees};
}

bool Pacer::rests(const Turn& turn, const Sample& sample) const {
    return turn.trigger <= Trigger::Overflow && sample.automatic && turn.budget != kForever &&
           !settings_->auto_stress && sample.now < resume_at_;
}

std::optional<Reason> Pacer::record(Turn& turn, const Action& action, const Outcome& outcome,
                                    const Sample& sample) {
    assert(action.kind != Kind::None);
    const Collection& collection = outcome.collection;
    if (action.kind == Kind::Young && action.pre_mark) {
        exact_calls_.collected(collection);
    } else if (action.kind == Kind::Young && sample.automatic) {
        nursery_.resize(turn, collection, sample);
    }
    nursery_.passed(collection.roots + outcome.roots_removed, sample);
    exact_calls_.passed(collection.roots + outcome.roots_removed);

    std::optional<Reason> ended;
    if (action.kind == Kind::Young) {
        record_young(collection, action.glances, sample);
    } else if (action.kind == Kind::Freeze) {
        full_.froze(sample);
        thaws_ = false;
        is_freezing_ = outcome.progress != Progress::Finished;
        if (!is_freezing_) {
            nursery_.froze(turn, sample, full_.is_growing());
        }
    } else if (action.kind == Kind::Thaw) {
        thaws_ = false;
    } else if (action.kind == Kind::Search) {
        arrays_.searched(outcome);
    } else if (action.kind == Kind::Rescue) {
        full_collection_ran(true, sample);
        last_resort_.ran(sample, full_.goals());
        full_.rescued(sample);
        ended = action.reason;
    } else if (const std::optional<FullResult> result = full_.record(outcome, sample, prunes())) {
        nursery_.full_collection_ended(*result);
        thaws_ = nursery_.thaws_after(*result, sample);
        ended = result->reason;
    }
    turn.has_freed = turn.has_freed || collection.roots > 0;
    turn.has_sliced = turn.has_sliced || action.kind != Kind::Young;
    turn.has_collected = turn.has_collected || action.kind == Kind::Young || action.kind == Kind::Rescue;
    turn.is_over = ended && (turn.has_collected || turn.trigger != Trigger::Call);
    return ended;
}

void Pacer::record_young(const Collection& young, bool has_glanced, const Sample& sample) {
    arrays_.collected(young, has_glanced, sample);
    is_freezing_ = nursery_.collected(young, sample) || is_freezing_;
    if (sample.automatic) {
        full_.relieve(sample);
    }
}

Wake Pacer::plan_wake(const Turn& turn, const Sample& sample) {
    const Goals& goals = full_.goals();
    // Arrays that become roots behind a trace that prunes are left for one collection.
    const bool is_late = goals.overshoot(sample) > 0 || prunes();
    const double rest = is_late ? kRestWhenLate : kRest;
    if (turn.has_sliced) {
        resume_at_ = sample.now + std::min(turn.spent, settings_->pause) * rest;
    }
    const Seconds delay = sample.hidden > 0 || nursery_.is_cut() ? kEngagedDelay : Seconds{kForever};
    Wake wake{has_jobs() ? kWorkingDelay : delay,
              nursery_.roots_due(sample),
              in_full_collection() ? 0 : goals.trigger(kMemory, sample),
              goals.descriptors_to_go(sample),
              last_resort_.container_danger(sample),
              has_jobs()};
    Turn later{Trigger::Poll, settings_->pause};
    later.collector_enabled = turn.collector_enabled;
    const bool is_freeing = full_.phase() == FullCycle::Phase::Freeing;
    if (!is_freezing_ && ((wants_young(later, sample) && !nursery_.defers()) ||
                          (is_freeing && (!turn.collector_enabled || !rests(later, sample))))) {
        wake.roots = 0;
    } else if (has_jobs() && turn.trigger == Trigger::Overflow) {
        wake.roots = std::min(wake.roots, sample.roots + static_cast<size_t>(kRootsPerRest * rest));
    }
    return wake;
}

void Pacer::exact_collection_ran(const Collection& exact, const Sample& sample) {
    if (exact.roots > 0) {
        exact_calls_.collected(exact);
    }
    record_young(exact, false, sample);
    nursery_.forget_fruitless();
    exact_calls_.called(sample);
}

void Pacer::full_collection_ran(bool saw_all, const Sample& sample) {
    full_.ran_whole(saw_all, sample);
    nursery_.stop_deferring();
}

void Pacer::reset() {
    Pacer fresh(*settings_);
    fresh.full_.inherit(full_);
    *this = fresh;
}

}  // namespace gcignore
