// The pacer's decisions. learning.cpp has what it makes of their results.
#include "gcignore/pacer/pacer.h"

#include <cassert>

namespace gcignore {
namespace {

// step() does now what is this far on its way, so that the next tick of the program is spared it.
constexpr double kSoon = 0.75;
// The trace begins at this progress even if no overflow has come to bring the young collection.
constexpr double kOverdue = 1.5;

// A slice gets this much of the budget even after a young collection has used it up, or it could starve.
constexpr double kLeastSlice = 0.25;
// The program runs this long between slices, in slices: half of the time is its own, or a tenth once it has
// passed a goal.
constexpr double kRest = 1;
constexpr double kRestWhenLate = 0.1;
// Slices grow by this many budgets for each room by which a goal is passed. Far from a limit that begins only
// at twice the live size, unless slices cannot come more often.
constexpr double kCatchingUp = 8;
constexpr double kToleratedOvershoot = 3;

// How often to look while nothing is hidden, once something is, and while there is work. A look takes about a
// microsecond.
constexpr Seconds kIdleDelay = 20e-3;
constexpr Seconds kEngagedDelay = 1e-3;
constexpr Seconds kWorkingDelay = 250e-6;
// The clock of a loop that calls nothing, while there is work.
constexpr size_t kRootsPerSlice = 1000;

// With the collector off, nothing bounds what the first call finds, and most of that lives for ever. So many
// roots and objects take 5 to 10 ms to scan.
constexpr size_t kLargeBoot = 64'000;

// To pass this many slots of the object store takes as long as to make a root.
constexpr size_t kSlotsPerRoot = 8;

// An array that takes a millisecond to scan has about this size.
constexpr size_t kBytesPerGlance = size_t{2} << 20U;
// The part of a container's limit that is left when a collection can wait no longer.
constexpr size_t kLimitPerReserve = 32;

}  // namespace

void Pacer::observe(const Turn& turn, const Sample& sample) {
    if (!has_begun_) {
        has_begun_ = true;
        last_full_ = last_full_.value_or(sample.now);
        goals_.set_live(kMemory, sample.memory());
    }
    for (const Resource resource : {kResident, kDescriptors, kWeakKeys}) {
        // These are 0 until they are first counted.
        if (goals_.live(resource) == 0) {
            goals_.set_live(resource, sample.usage[resource].used);
        }
    }
    owes_young_ = owes_young_ && sample.roots > 0;
    if (phase_ == Phase::Idle && !turn.is_over && (turn.may_read || turn.may_free)) {
        press(turn, sample);
    }
    if (phase_ == Phase::Pressed) {
        const double progress = full_.resource ? goals_.progress(*full_.resource, sample) : kOverdue;
        if (sample.roots == 0 || (sample.hidden > 0 && progress >= kOverdue && !turn.may_free)) {
            owes_young_ = owes_young_ || (sample.roots > 0 && !deferred_roots_);
            relieve(sample);
        } else if (progress < kSoon) {
            phase_ = Phase::Idle;
        }
    }
    if (freeze_ == Freeze::None && freezes_first(turn, sample)) {
        freeze_ = Freeze::Unscanned;
    }
}

void Pacer::press(const Turn& turn, const Sample& sample) {
    full_ = {};
    full_.reason = interval_has_passed(sample) ? Reason::Periodic : Reason::Growth;
    if (!sample.automatic) {
        if (turn.trigger == Trigger::Step && sample.hidden > 0 && full_due(sample)) {
            begin_full(sample);
        }
        return;
    }
    if (full_.reason == Reason::Periodic) {
        phase_ = Phase::Pressed;
        return;
    }
    for (const Resource resource : {kMemory, kResident, kDescriptors, kWeakKeys}) {
        if (goals_.progress(resource, sample) >= (turn.trigger == Trigger::Step ? kSoon : 1)) {
            full_.reason = goals_.reason_for(resource, sample);
            full_.resource = resource;
            phase_ = Phase::Pressed;
            return;
        }
    }
}

bool Pacer::interval_has_passed(const Sample& sample) const {
    return sample.now - last_full_.value_or(sample.now) >= settings_->full_interval;
}

bool Pacer::full_due(const Sample& sample) {
    last_full_ = last_full_.value_or(sample.now);
    lowest_memory_ = std::min(lowest_memory_, sample.memory());
    const auto growth = static_cast<double>(sample.memory() - lowest_memory_);
    return (growth > 0 && growth * 100 >= static_cast<double>(lowest_memory_) * settings_->growth) ||
           (sample.hidden > 0 && interval_has_passed(sample));
}

// Where freezing has lost, survivors are scanned again and again, which must not happen more often than in
// stock.
size_t Pacer::young_roots() const {
    const bool follows_stock = account_.is_backed_off() && young_size_.fruitless() > 0;
    return std::max(young_size_.roots(), follows_stock ? young_size_.stock_threshold() : 0);
}

// SIZE_MAX leaves it to PHP's own threshold.
size_t Pacer::roots_due(const Sample& sample) const {
    if (deferred_roots_ || (sample.frozen == 0 && !young_size_.is_cut())) {
        return SIZE_MAX;
    }
    return std::min(young_roots(), sample.threshold - std::min(kSpareRoots, sample.threshold - 1));
}

bool Pacer::wants_young(const Turn& turn, const Sample& sample) const {
    const bool is_full = turn.trigger == Trigger::Overflow &&
                         sample.roots + kSpareRoots + 1 >= sample.threshold && !deferred_roots_;
    if (turn.has_collected || is_full || turn.trigger == Trigger::Call) {
        return !turn.has_collected;
    }
    if (!sample.automatic || sample.roots == 0) {
        return false;
    }
    auto most = static_cast<double>(roots_due(sample));
    if (deferred_roots_) {
        // The freeze that goes in its place must pass all free slots of the object store.
        const size_t others = sample.object_slots - std::min(sample.object_slots, sample.frozen);
        most = static_cast<double>(*deferred_roots_ + std::max(kStockRoots / 2, others / kSlotsPerRoot));
    } else if (turn.trigger == Trigger::Step || !turn.collector_enabled) {
        most = std::min(most, static_cast<double>(kStockRoots)) * kSoon *
               std::clamp(turn.budget / settings_->pause, kLeastSlice, 1.0);
    }
    // No goal is watched during a trace, and young garbage must not pile up behind it. The batches that
    // follow free it too, and would never get their turn if a freeze always came first.
    const size_t room = goals_.goal(kMemory, sample) - goals_.live(kMemory);
    const bool has_grown = phase_ == Phase::Tracing && sample.memory() > memory_after_young_ + room / 4;
    return phase_ == Phase::Pressed || owes_young_ || has_grown || static_cast<double>(sample.roots) >= most;
}

// A script's call expects its young garbage to be freed, so only the fear of a long pause goes before that. A
// loop that has the collector off calls it ever less often while it frees nothing, so there survivors cannot
// wait to be scanned.
bool Pacer::freezes_first(const Turn& turn, const Sample& sample) const {
    const bool is_between_calls = turn.trigger == Trigger::Poll && !turn.collector_enabled;
    const bool has_new_roots = is_between_calls && sample.roots >= roots_after_freeze_ + young_roots() / 2;
    const bool expects_survivors =
        account_.expects_survivors() || deferred_roots_ || (is_between_calls && young_size_.fruitless() > 0);
    const bool has_booted = turn.trigger == Trigger::Call && !turn.collector_enabled &&
                            young_size_.stock_collections() == 0 &&
                            sample.roots + sample.unscanned >= kLargeBoot;
    return sample.automatic && turn.may_read && !sample.keeps_roots && (!owes_young_ || has_new_roots) &&
           wants_young(turn, sample) &&
           (has_booted || account_.fears_long_scan(sample) ||
            (expects_survivors && turn.trigger != Trigger::Call));
}

size_t Pacer::container_danger(const Sample& sample) const {
    const size_t reserve = sample.container_limit / kLimitPerReserve;
    return reserve == 0 ? SIZE_MAX : std::max(sample.container_limit - 2 * reserve, rescue_.memory + reserve);
}

// After a rescue that was no help, the next needs a higher level or more and more new streams.
std::optional<Reason> Pacer::danger(const Turn& turn, const Sample& sample) const {
    if (!sample.automatic || !turn.may_rescue || (sample.hidden == 0 && sample.roots == 0)) {
        return std::nullopt;
    }
    if (sample.memory() >= container_danger(sample)) {
        return Reason::MemoryLimit;
    }
    const size_t used = sample.usage[kDescriptors].used;
    const size_t limit = goals_.limit(kDescriptors, sample);
    const bool is_new = used > rescue_.descriptors || sample.opened >= rescue_.opened + rescue_.backoff;
    const bool is_short = limit != 0 && used + Goals::kDescriptorReserve >= limit && is_new;
    return is_short && (turn.collector_enabled || turn.may_free) ? std::optional(Reason::Resources)
                                                                 : std::nullopt;
}

bool Pacer::rests(const Turn& turn, const Sample& sample) const {
    return turn.trigger <= Trigger::Overflow && sample.automatic && turn.budget != kForever &&
           !settings_->auto_stress && sample.now < resume_at_;
}

Seconds Pacer::slice_of_full(const Turn& turn, const Sample& sample) const {
    if (turn.trigger == Trigger::Step) {
        return 1;
    }
    const bool is_rare = turn.trigger == Trigger::Call && !turn.collector_enabled;
    const double late = goals_.overshoot(sample, false) - (is_rare ? 0 : kToleratedOvershoot);
    return 1 + kCatchingUp * std::max(late, goals_.overshoot(sample, true));
}

Action Pacer::next(const Turn& turn, const Sample& sample) const {
    Action action = choose(turn, sample);
    action.stock_collections = young_size_.stock_collections();
    return action;
}

Action Pacer::choose(const Turn& turn, const Sample& sample) const {
    using Kind = Action::Kind;
    assert(sample.automatic || (phase_ != Phase::Pressed && freeze_ == Freeze::None));
    if (turn.is_over) {
        return {};
    }
    if (const std::optional<Reason> reason = danger(turn, sample)) {
        return {Kind::Rescue, kForever, *reason};
    }
    const Seconds left = std::max(turn.budget - turn.spent, turn.budget * kLeastSlice);
    // A pause that is long already gets no longer, unless it is the script's call, which may be our only
    // turn.
    const bool is_first = !turn.has_sliced && (turn.spent <= 2 * turn.budget ||
                                               turn.trigger >= Trigger::Call || settings_->auto_stress);
    const bool has_time = is_first || turn.spent < turn.budget * (1 - kLeastSlice);
    const bool is_wanted = wants_young(turn, sample);
    const bool is_resting = rests(turn, sample);

    // What survived is frozen at once, before new garbage mixes with it.
    if (freeze_ != Freeze::None && turn.may_read) {
        const bool goes_now = turn.has_collected || (is_wanted && turn.may_free) || !is_resting;
        const Action freeze{Kind::Freeze, settings_->auto_stress ? Seconds{kForever} : left};
        return has_time && goes_now ? freeze : Action();
    }
    // Deferred roots wait for their trace, unless no safe point comes for it.
    const bool is_deferred = deferred_roots_ && !owes_young_ && turn.trigger != Trigger::Call &&
                             goals_.progress(kMemory, sample) < 2 * kOverdue;
    if (is_wanted && !is_deferred && turn.may_free && (!turn.has_sliced || turn.spent < turn.budget / 2)) {
        Action young{Kind::Young, turn.budget * kLeastSlice,
                     phase_ == Phase::Pressed ? full_.reason : Reason::Growth};
        young.glances = turn.may_trace() && (sample.memory() > memory_at_glance_ * 3 / 2 + kBytesPerGlance ||
                                             (settings_->auto_stress && sample.automatic));
        if (sample.keeps_roots && turn.trigger == Trigger::Overflow && exact_calls_.keeps_roots(sample)) {
            young.pre_mark = turn.may_trace() ? exact_calls_.pre_mark() : 0;
        }
        return young;
    }
    if (!has_time || is_resting) {
        return {};
    }
    if (searches_ && turn.may_trace()) {
        return {Kind::Search, left};
    }
    // Outside automatic mode a full collection runs only in step().
    const bool can_go_on =
        phase_ == Phase::Tracing ? turn.may_trace() : phase_ == Phase::Freeing && turn.may_free;
    if (can_go_on && (sample.automatic || turn.trigger == Trigger::Step)) {
        // The collector would scan the deferred roots that a partial trace has missed.
        const bool frees = turn.may_free && (phase_ == Phase::Freeing || !deferred_roots_);
        return {Kind::Full, left * slice_of_full(turn, sample), full_.reason, full_.reach, frees};
    }
    return {};
}

Wake Pacer::plan_wake(const Turn& turn, const Sample& sample) {
    if (turn.has_sliced) {
        const double rest = goals_.overshoot(sample, false) > 0 ? kRestWhenLate : kRest;
        resume_at_ = sample.now + std::min(turn.spent, settings_->pause) * rest;
    }
    const Turn later{Trigger::Poll, settings_->pause};
    const Seconds delay = sample.hidden > 0 || young_size_.is_cut() ? kEngagedDelay : kIdleDelay;
    Wake wake{has_jobs() ? kWorkingDelay : delay, roots_due(sample)};
    if (freeze_ == Freeze::None && ((wants_young(later, sample) && (!deferred_roots_ || owes_young_)) ||
                                    (phase_ == Phase::Freeing && !rests(later, sample)))) {
        wake.roots = 0;
    } else if (has_jobs() && turn.trigger == Trigger::Overflow) {
        wake.roots = std::min(wake.roots, sample.roots + kRootsPerSlice);
    }
    wake.memory = in_full_collection() ? 0 : goals_.trigger(kMemory, sample);

    const size_t used = sample.usage[kDescriptors].used;
    const size_t goal = goals_.goal(kDescriptors, sample);
    const size_t limit = goals_.limit(kDescriptors, sample);
    const size_t ceiling = limit != 0 ? limit - std::min(Goals::kDescriptorReserve, limit) : SIZE_MAX;
    // Past the goal a collection is under way.
    const size_t level = std::min(goal > used ? goal : used + goal / 8, ceiling);
    wake.descriptors = level > used ? level - used : 1;
    return wake;
}

}  // namespace gcignore
