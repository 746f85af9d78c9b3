#include "gcignore/pacer/pacer.h"

#include <utility>

namespace gcignore {
namespace {

// step() does now what is this far on its way, so that the next tick of the program is spared it.
constexpr double kSoon = 0.75;
// If a young collection leaves a resource this far on the way to its trigger, the rest is old.
constexpr double kStillPressing = 0.5;
// One operation, such as proc_open(), can need this many descriptors at once.
constexpr size_t kDescriptorReserve = 6;

// The program runs this long between slices, in slices: half of the time is its own, or a tenth when it
// has outrun the round.
constexpr double kGap = 1;
constexpr double kGapWhenLate = 0.1;
// A job gets this much of the budget even after a young collection has used it up, or it could starve.
constexpr double kLeastSlice = 0.25;

// The shortest sleep is a tax of 5%. Once objects are frozen, a burst of roots must not pile up for long:
// collecting them takes up to half as long as making them.
constexpr Seconds kShortestSleep = 200e-6;
constexpr Seconds kLongestSleepWhenEngaged = 4e-3;

// Giving up the roots makes the next exact collection a full one, at about this cost. It is set at four
// times the truth, so that a program which alternates loses a quarter at most.
constexpr Seconds kPriceOfExactnessPerObject = 120e-9;

// A full collection for each call that comes less often than this costs the program under 2.5%.
constexpr double kOftenInPrices = 10;

Seconds price_of_exactness(const Reading& reading) {
    return kPriceOfExactnessPerObject * static_cast<double>(reading.object_slots);
}

// When something that went from `before` to `after` in `elapsed` will reach `level`. If a run has left it
// there, that run could do nothing about it, and it is no reason to hurry to the next.
Seconds time_to_reach(size_t level, size_t before, size_t after, Seconds elapsed, size_t current) {
    if (after <= before || current >= level) {
        return kForever;
    }
    return static_cast<double>(level - current) * elapsed / static_cast<double>(after - before);
}

}  // namespace

void Pacer::run(const Occasion& occasion, Pause& pause) {
    keep_roots(plan_.keeps_roots && occasion.trigger != Trigger::Script);
    Turn turn{occasion, pause, workshop_.read(false)};
    const Reading before = turn.reading;
    if (!plan_.last) {
        settle(before, last_full_.value_or(before.now));
        plan_.last = before;
    }
    const std::optional<Need> need = need_of(turn);
    const bool piles = tend_pile(turn, need);
    const bool collects =
        !piles && occasion.may_collect() && ((need && before.automatic) || young_is_due(turn));
    if (!plan_.freeze && freezes_between_calls(turn)) {
        plan_.freeze = Job{0, 0, true};
    }
    if (collects || need || has_jobs()) {
        work(turn, need, collects);
        turn.reading = workshop_.read(false);
    }
    // With no budget, what follows a sweep is part of the same pause.
    if (piles && plan_.pile_rule.is_swept() && occasion.budget == kForever && occasion.may_collect()) {
        work(turn, std::nullopt, true);
        turn.reading = workshop_.read(false);
    }
    if (occasion.trigger == Trigger::Script) {
        plan_.call_rule.called(before.roots, pause.freed);
    }
    plan_sleep(before, turn.reading, pause.kind != Pause::Kind::None);
}

void Pacer::work(Turn& turn, const std::optional<Need>& need, bool collects) {
    turn.start = workshop_.cpu_time();
    const size_t descriptors = turn.reading.usage[kDescriptors].used;
    if (need && need->is_critical) {
        turn.occasion.budget = kForever;
    }
    if (collects) {
        collect_young(turn, need);
    } else if (need && turn.reading.hides_garbage()) {
        begin_round(need->reason, turn.reading);
    }
    continue_jobs(turn);
    if (need && need->is_critical && turn.reading.usage[kDescriptors].used >= descriptors) {
        plan_.rescue_share.charge(workshop_.cpu_time() - turn.start);
    }
}

std::optional<Pacer::Need> Pacer::need_of(const Turn& turn) {
    const Reading& reading = turn.reading;
    const bool is_idle = turn.occasion.trigger == Trigger::Idle;
    const bool is_periodic = reading.now - last_full_.value_or(reading.now) >= settings_.full_interval;
    if (!reading.automatic) {
        const bool is_due = is_idle && !plan_.round && reading.hides_garbage() && full_due(reading);
        return is_due ? std::optional(Need{is_periodic ? Reason::Periodic : Reason::Growth, {}})
                      : std::nullopt;
    }
    if (turn.occasion.trigger == Trigger::Aftermath) {
        return std::nullopt;
    }
    const Usage& descriptors = reading.usage[kDescriptors];
    if (descriptors.limit != 0 && descriptors.used + kDescriptorReserve >= descriptors.limit &&
        descriptors.used > plan_.last->usage[kDescriptors].used && turn.occasion.may_collect() &&
        plan_.rescue_share.allows(workshop_.cpu_time())) {
        return Need{Reason::Resources, kDescriptors, true};
    }
    if (plan_.round) {
        return std::nullopt;
    }
    // It goes first, since a young collection may meet the other needs.
    if (is_periodic) {
        return Need{Reason::Periodic, std::nullopt};
    }
    for (const Resource resource : {kMemory, kResident, kDescriptors}) {
        if (plan_.goals.progress(resource, reading) >= (is_idle ? kSoon : 1) &&
            plan_.share.allows(workshop_.cpu_time())) {
            return Need{plan_.goals.reason_for(resource, reading), resource};
        }
    }
    return std::nullopt;
}

bool Pacer::young_is_due(const Turn& turn) const {
    const Trigger trigger = turn.occasion.trigger;
    const Reading& reading = turn.reading;
    if (trigger == Trigger::FullBuffer || trigger == Trigger::Script || plan_.owes_young) {
        return true;
    }
    if (!reading.automatic || reading.roots == 0) {
        return false;
    }
    auto most = static_cast<double>(plan_.young_size.roots());
    if (trigger == Trigger::Idle) {
        most *= kSoon * std::clamp(turn.occasion.budget / settings_.pause, kLeastSlice, 1.0);
    }
    // No resource is watched during a round, and young garbage must not pile up behind it.
    const size_t room =
        memory_goal(reading) * static_cast<size_t>(reading.growth_percent) / (reading.growth_percent + 100);
    const bool has_grown = plan_.round && reading.memory() > plan_.memory_after_young + room / 4;
    return has_grown || static_cast<double>(reading.roots) >= most;
}

bool Pacer::freezes_between_calls(const Turn& turn) const {
    return !turn.occasion.may_collect() && turn.reading.automatic &&
           plan_.call_rule.wants_freeze(turn.reading.roots, plan_.young_size.roots(),
                                        plan_.freeze_rule.goes_first(turn.reading, settings_.pause));
}

Seconds Pacer::time_left(const Turn& turn) {
    const Seconds budget = turn.occasion.budget;
    return budget == kForever ? budget
                              : std::max(budget - (workshop_.cpu_time() - turn.start), budget * kLeastSlice);
}

// A call that a round has waited for is spent on freeing. All else can be done between calls.
bool Pacer::is_awaited(const Turn& turn) const {
    return plan_.round && plan_.round->awaits_call_since && turn.occasion.trigger == Trigger::Script;
}

bool Pacer::prepares_young(const Reading& reading) const {
    return plan_.search || plan_.search_rule.wants_glance(reading);
}

void Pacer::collect_young(Turn& turn, const std::optional<Need>& need) {
    if (plan_.search_rule.wants_glance(turn.reading) || (settings_.auto_stress && turn.reading.automatic)) {
        workshop_.glance(turn.occasion.budget * kLeastSlice);
        plan_.search_rule.glanced(turn.reading);
    }
    // A script that seldom asks for an exact collection gets short pauses in between.
    keep_roots(plan_.keeps_roots && plan_.asks_often);
    const bool freezes_first = turn.reading.automatic && !plan_.keeps_roots && !plan_.owes_young &&
                               turn.reading.roots > 0 &&
                               plan_.freeze_rule.goes_first(turn.reading, settings_.pause);
    if ((freezes_first || plan_.freeze) && !is_awaited(turn)) {
        if (!plan_.owes_young) {
            plan_.young_size.freeze_goes_first(turn.reading.roots);
        }
        // The first freeze takes all memory for live, so only a round can now meet the need.
        if (need && !turn.reading.hides_garbage()) {
            begin_round(need->reason, turn.reading);
            plan_.round->corrects_guess = true;
        }
        plan_.freeze = plan_.freeze.value_or(Job());
        plan_.freeze->is_unscanned = true;
        plan_.owes_young = true;
        continue_freeze(turn);
        if (plan_.freeze || time_left(turn) < turn.occasion.budget / 2) {
            return;
        }
    }
    plan_.owes_young = false;

    const Seconds start = workshop_.cpu_time();
    const bool follows_sweep = plan_.pile_rule.is_swept();
    const size_t memory = turn.reading.memory();
    Collection young = workshop_.collect_young(plan_.keeps_roots ? pre_mark_values() : 0);
    young.time = workshop_.cpu_time() - start;
    young.waste = std::min(young.waste, young.time);
    turn.pause.did(Pause::Kind::Young, young.freed);

    const bool samples = need && need->resource.value_or(kMemory) != kMemory;
    if (samples && need->resource == kResident && young.freed > 0) {
        workshop_.trim();
    }
    turn.reading = workshop_.read(samples);
    if (follows_sweep && plan_.round) {
        plan_.round->bytes_freed += memory - std::min(memory, turn.reading.memory());
    }
    learn(young, turn.reading);
    if (!need || !turn.reading.automatic) {
        return;
    }
    plan_.share.charge(young.waste);
    const Resource resource = need->resource.value_or(kMemory);
    if (!turn.reading.hides_garbage()) {
        plan_.goals.settle(resource, turn.reading.usage[resource].used);
    } else if (need->is_critical || !need->resource ||
               plan_.goals.progress(resource, turn.reading) > kStillPressing) {
        begin_round(need->reason, turn.reading);
    }
}

void Pacer::learn(const Collection& young, const Reading& reading) {
    plan_.memory_after_young = reading.memory();
    plan_.freeze_rule.collected(young, reading);
    plan_.call_rule.collected(young);
    plan_.pile_rule.collected(young, reading, settings_.pause);
    if (!reading.automatic || plan_.freeze_rule.was_clean()) {
        plan_.search_rule.collected(young);
    }
    if (!plan_.search && plan_.search_rule.is_due(reading)) {
        plan_.search = Job();
    }
    if (!reading.automatic) {
        return;
    }
    // With nothing hidden, every collection is a full one.
    if (!reading.hides_garbage()) {
        plan_.goals.settle(kMemory, reading.memory());
        last_full_ = reading.now;
    }
    if (plan_.keeps_roots) {
        plan_.proof_size.collected(young);
        plan_.waste_since_exact += young.waste;
        keep_roots(plan_.waste_since_exact <= price_of_exactness(reading));
    } else {
        plan_.young_size.collected(young, settings_.pause);
    }
    const bool is_too_long = !plan_.keeps_roots && young.waste > settings_.pause;
    if (!plan_.freeze && (settings_.auto_stress || is_too_long || plan_.freeze_rule.is_due())) {
        plan_.freeze = Job();
    }
}

void Pacer::continue_jobs(Turn& turn) {
    // A freeze that a young collection waits for has had its slice.
    if (plan_.owes_young && turn.pause.kind != Pause::Kind::None) {
        return;
    }
    if (is_awaited(turn)) {
        continue_round(turn);
        return;
    }
    // What survived is frozen at once, before new garbage mixes with it.
    if (plan_.freeze && turn.pause.kind >= Pause::Kind::Young) {
        continue_freeze(turn);
    }
    const bool is_paced =
        turn.occasion.trigger == Trigger::Clock || turn.occasion.trigger == Trigger::FullBuffer;
    const bool rests = is_paced && turn.reading.automatic && !settings_.auto_stress &&
                       turn.occasion.budget != kForever && turn.start < plan_.resume_at;
    if (!has_jobs() || rests) {
        return;
    }
    // The clock will soon bring a whole slice, unless young collections take every one. A search is the cure
    // for those, and does not wait.
    plan_.owes_slice = !plan_.owes_slice && !plan_.search && turn.occasion.trigger == Trigger::Clock &&
                       workshop_.cpu_time() - turn.start > turn.occasion.budget;
    if (!plan_.owes_slice) {
        continue_next_job(turn);
    }
    if (turn.pause.kind == Pause::Kind::None) {
        return;
    }
    const Seconds end = workshop_.cpu_time();
    const bool is_late = plan_.goals.overshoot(turn.reading) > 0 || plan_.pile_rule.is_outrun();
    plan_.resume_at = end + (end - turn.start) * (is_late ? kGapWhenLate : kGap);
}

void Pacer::continue_next_job(Turn& turn) {
    if (plan_.freeze) {
        continue_freeze(turn);
    } else if (plan_.search) {
        continue_search(turn);
    }
    // Outside automatic mode a round runs only in step().
    const bool has_time = turn.pause.kind == Pause::Kind::None || turn.occasion.budget == kForever ||
                          (!plan_.freeze && !plan_.search);
    if (plan_.round && has_time && (turn.reading.automatic || turn.occasion.trigger == Trigger::Idle) &&
        turn.occasion.trigger != Trigger::Aftermath) {
        continue_round(turn);
    }
}

void Pacer::continue_freeze(Turn& turn) {
    const Seconds start = workshop_.cpu_time();
    const Progress progress = workshop_.freeze(settings_.auto_stress ? kForever : time_left(turn));
    turn.pause.did(Pause::Kind::Upkeep);
    Job& job = *plan_.freeze;
    job.time += workshop_.cpu_time() - start;
    job.count += progress.count;
    if (!turn.reading.hides_garbage()) {
        plan_.goals.settle(kMemory, turn.reading.memory());
        growth_.restart(turn.reading.memory());
    }
    turn.reading = workshop_.read(false);
    if (progress.finished) {
        plan_.freeze_rule.froze(job.count, job.time, !job.is_unscanned, turn.reading);
        plan_.call_rule.settle(turn.reading.roots);
        plan_.pile_rule.froze(turn.reading.roots);
        plan_.freeze.reset();
    }
}

void Pacer::continue_search(Turn& turn) {
    const Seconds start = workshop_.cpu_time();
    const Progress progress = workshop_.search(time_left(turn));
    turn.pause.did(Pause::Kind::Upkeep);
    Job& job = *plan_.search;
    job.time += workshop_.cpu_time() - start;
    job.count += progress.count;
    if (progress.finished) {
        plan_.search_rule.searched(job.time, job.count > 0);
        plan_.search.reset();
    }
}

void Pacer::settle(const Reading& reading, Seconds as_of) {
    for (const Resource resource : {kMemory, kResident, kDescriptors}) {
        plan_.goals.settle(resource, reading.usage[resource].used);
    }
    plan_.settled_at = reading.now;
    last_full_ = as_of;
}

// `before` and `after` enclose the work of this run, and the rates are those since the last.
void Pacer::plan_sleep(const Reading& before, const Reading& after, bool has_worked) {
    const Reading last = plan_.last.value_or(before);
    plan_.last = after;
    const Seconds elapsed = before.now - last.now;
    Seconds sleep = after.hidden > 0 ? kLongestSleepWhenEngaged : kLongestSleep;
    if (!plan_.pile_rule.has_pile()) {
        const size_t most = plan_.young_size.roots();
        sleep = std::min(sleep, time_to_reach(most, last.roots, before.roots, elapsed, after.roots));
    }
    if (!plan_.round) {
        const size_t trigger = plan_.goals.trigger(kMemory, after);
        sleep =
            std::min(sleep, time_to_reach(trigger, last.memory(), before.memory(), elapsed, after.memory()));
    }
    // A job that was neither resting nor able to work is waiting for the script.
    if (const Seconds rest = has_jobs() ? plan_.resume_at - workshop_.cpu_time() : kForever;
        has_worked || rest > 0) {
        sleep = std::min(sleep, rest);
    }
    plan_.sleep = std::max(sleep, kShortestSleep);
}

size_t Pacer::spare_descriptors() const {
    const Reading reading = plan_.last.value_or(Reading());
    const Usage& descriptors = reading.usage[kDescriptors];
    const size_t ceiling = descriptors.limit != 0
                               ? descriptors.limit - std::min(kDescriptorReserve, descriptors.limit)
                               : SIZE_MAX;
    const size_t goal = plan_.goals.goal(kDescriptors, reading);
    // Past the goal a round is under way, or the CPU share holds one back.
    const size_t level =
        goal > descriptors.used ? std::min(goal, ceiling) : std::min(descriptors.used + goal / 8, ceiling);
    return level > descriptors.used ? level - descriptors.used : 1;
}

bool Pacer::full_due(const Reading& reading) {
    last_full_ = last_full_.value_or(reading.now);
    const bool has_grown = growth_.exceeds(reading.memory(), reading.growth_percent);
    return has_grown || (reading.hides_garbage() && reading.now - *last_full_ >= settings_.full_interval);
}

void Pacer::young_collection_ran(const Collection& young) {
    learn(young, workshop_.read(false));
}

void Pacer::exact_collection_ran(const Collection& exact) {
    const Reading reading = workshop_.read(false);
    const Seconds interval = kOftenInPrices * price_of_exactness(reading);
    plan_.asks_often = reading.now - std::exchange(plan_.last_exact, reading.now) < interval;
    keep_roots(reading.automatic);
    plan_.waste_since_exact = -exact.waste;
    plan_.owes_young = false;
    learn(exact, reading);
}

void Pacer::keep_roots(bool keeps) {
    if (std::exchange(plan_.keeps_roots, keeps) != keeps) {
        workshop_.keep_roots(keeps);
    }
}

void Pacer::full_collection_ran(bool saw_all, bool is_complete) {
    plan_.round.reset();
    plan_.pile_rule = {};
    keep_roots(plan_.keeps_roots && is_complete);
    if (!saw_all) {
        return;
    }
    const Reading reading = workshop_.read(false);
    plan_.goals.settle(kMemory, reading.memory());
    growth_.restart(reading.memory());
    last_full_ = reading.now;
}

void Pacer::script_froze() {
    const Reading reading = workshop_.read(false);
    growth_.restart(reading.memory());
    last_full_ = last_full_.value_or(reading.now);
}

void Pacer::reset() {
    keep_roots(false);
    plan_ = {};
}

}  // namespace gcignore
