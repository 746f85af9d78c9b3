// The pacer's part in a round: its beginning, its slices, the pile that it sweeps, and what it teaches.
#include <utility>

#include "gcignore/pacer/pacer.h"

namespace gcignore {
namespace {

// Where slices cannot come more often, they are up to this many budgets long at twice the room.
constexpr double kCatchingUp = 8;
// Elsewhere too, once memory is twice the live size at the default growth: the timer must be starved.
constexpr double kToleratedOvershoot = 3;

}  // namespace

void Pacer::begin_round(Reason reason, const Reading& reading) {
    if (!plan_.round) {
        const Reach reach = reading.automatic ? plan_.reach_rule.begin_round(reason, reading) : Reach::All;
        plan_.round = Round{reason, reach, reading.now, reading.usage, reading.memory()};
    } else if (reason != Reason::Growth && plan_.round->reach == Reach::Unsettled) {
        widen_round();
    } else if (reason == Reason::Resources) {
        plan_.round->is_over = false;
    }
}

// A pile raises PHP's threshold, which is the only clock where there is no timer.
bool Pacer::lets_roots_pile(const Turn& turn) const {
    const PileRule& rule = plan_.pile_rule;
    const bool is_between_piles = !plan_.round && !plan_.owes_young && !rule.is_swept();
    return turn.reading.automatic && turn.occasion.collector_enabled && turn.occasion.has_timer &&
           turn.reading.hides_garbage() && !plan_.keeps_roots && !settings_.auto_stress &&
           (rule.has_pile() || is_between_piles) && rule.is_due(turn.reading, settings_.pause);
}

// Returns whether young collections must wait for a sweep. Freezing goes on, so that only arrays pile up.
bool Pacer::tend_pile(const Turn& turn, const std::optional<Need>& need) {
    PileRule& rule = plan_.pile_rule;
    if (turn.occasion.trigger == Trigger::Script) {
        rule.called(turn.reading);
    }
    const bool may_grow = lets_roots_pile(turn);
    const bool is_high = rule.has_pile() && turn.reading.roots > plan_.young_size.roots();
    if ((need && need->is_critical) || (!may_grow && !is_high)) {
        rule.give_up();
        return false;
    }
    rule.begin();
    const bool must_sweep = !plan_.round && (!may_grow || rule.is_too_high(turn.reading));
    if (need || must_sweep) {
        begin_round(need ? need->reason : Reason::ManyRoots, turn.reading);
    }
    if (!plan_.freeze && (need || must_sweep || rule.wants_freeze(turn.reading.roots))) {
        plan_.freeze = Job{0, 0, true};
    }
    return true;
}

// Frozen objects make no roots, so a script that goes by their number might never call.
void Pacer::await_call(Turn& turn) {
    std::optional<Seconds>& since = plan_.round->awaits_call_since;
    since = since.value_or(turn.reading.now);
    const size_t wanted =
        plan_.call_rule.roots_for_call(turn.reading.now - *since, turn.reading.roots, turn.reading.hidden);
    if (const size_t added = workshop_.add_roots(wanted, time_left(turn)); added > 0) {
        plan_.call_rule.added(added);
        turn.pause.did(Pause::Kind::Upkeep);
        plan_.call_rule.settle(workshop_.read(false).roots);
    }
}

Seconds Pacer::round_budget(const Turn& turn) {
    if (turn.occasion.trigger == Trigger::Idle) {
        return time_left(turn);
    }
    const Usage& memory = turn.reading.usage[kMemory];
    const bool nears_limit = memory.limit != 0 && memory.used > memory.limit - memory.limit / 8;
    const bool is_rare = !turn.occasion.has_timer ||
                         (turn.occasion.trigger == Trigger::Script && !turn.occasion.collector_enabled);
    const double tolerated = nears_limit || is_rare ? 0 : kToleratedOvershoot;
    return time_left(turn) *
           (1 + kCatchingUp * std::max(plan_.goals.overshoot(turn.reading) - tolerated, 0.0));
}

void Pacer::continue_round(Turn& turn) {
    while (advance_round(turn)) {
        turn.reading = workshop_.read(false);
    }
}

// Returns whether the round has begun anew in a pause that must see its end.
bool Pacer::advance_round(Turn& turn) {
    using State = FullProgress::State;
    if (plan_.round->is_over) {
        end_round(turn);
        return false;
    }
    plan_.round->most_memory = std::max(plan_.round->most_memory, turn.reading.memory());
    const Seconds budget = round_budget(turn);
    const bool sweeps = plan_.pile_rule.has_pile();
    const Seconds start = workshop_.cpu_time();
    const FullProgress progress =
        workshop_.advance_round(plan_.round->reach, budget, turn.occasion.may_collect() && !sweeps);
    if (progress.has_worked) {
        turn.pause.did(Pause::Kind::Full, progress.freed);
        // Its batches take the roots of objects that were alive only when they were marked.
        keep_roots(false);
    }
    if (!plan_.round) {
        return false;
    }
    Round& round = *plan_.round;
    round.freed += progress.freed;
    plan_.freeze_rule.round_has_freed(round.freed);
    round.bytes_freed += progress.bytes_freed;
    const Seconds time = workshop_.cpu_time() - start;
    // Freeing a value takes some five times as long as tracing one.
    const double freeing = 5 * static_cast<double>(progress.freed);
    const auto tracing = static_cast<double>(budget == kForever ? turn.reading.hidden : 0);
    round.tracing += progress.freed == 0 ? time : time * tracing / (tracing + freeing);

    if (progress.state == State::Refuted || (sweeps && !end_of_sweep(turn, progress.state))) {
        widen_round();
        return budget == kForever;
    }
    round.is_over = progress.state == State::Finished;
    if (turn.occasion.may_collect()) {
        round.awaits_call_since.reset();
    } else if (progress.state == State::Waiting) {
        await_call(turn);
    }
    if (round.is_over && !sweeps) {
        end_round(turn);
    }
    return false;
}

// False if a short round has left too much of the pile.
bool Pacer::end_of_sweep(const Turn& turn, FullProgress::State state) {
    const size_t roots = workshop_.read(false).roots;
    plan_.pile_rule.sweeps(turn.reading.roots, roots, settings_.pause);
    if (state == FullProgress::State::Running) {
        return true;
    }
    if (plan_.round->reach == Reach::Unsettled && !PileRule::is_low(roots, settings_.pause)) {
        return false;
    }
    plan_.pile_rule.swept();
    plan_.owes_young = true;
    return true;
}

void Pacer::widen_round() {
    plan_.round->reach = Reach::AllAndSettle;
    plan_.round->is_over = false;
    plan_.reach_rule.refuted();
}

// What was acquired during the round may be garbage already, so the live size is that at its start. Only for
// memory do we know what the round has freed. The others are taken to have risen as fast as they did before.
Reading Pacer::live_sizes(const Round& round, const Reading& reading) const {
    Reading live = reading;
    const size_t memory = round.first[kMemory].used;
    live.usage[kMemory].used = memory - std::min(round.bytes_freed, memory);
    if (round.reach == Reach::Unsettled) {
        // A few old objects that the witnesses miss may hold any amount of these.
        for (const Resource resource : {kResident, kDescriptors}) {
            live.usage[resource].used -= plan_.goals.excess(resource, live.usage[resource].used);
        }
        return live;
    }
    if (round.freed == 0 || round.started <= plan_.settled_at) {
        return live;
    }
    for (const Resource resource : {kResident, kDescriptors}) {
        const auto rise = static_cast<double>(plan_.goals.excess(resource, round.first[resource].used));
        const double meanwhile = rise * (reading.now - round.started) / (round.started - plan_.settled_at);
        size_t& used = live.usage[resource].used;
        used -=
            static_cast<size_t>(std::min(meanwhile, static_cast<double>(plan_.goals.excess(resource, used))));
    }
    // Without a trim, what the round has freed still counts as resident.
    if (size_t& used = live.usage[kResident].used; round.reason != Reason::ResidentSize) {
        used -= plan_.goals.excess(kResident, used);
    }
    return live;
}

void Pacer::end_round(Turn& turn) {
    const Round round = *std::exchange(plan_.round, std::nullopt);
    turn.pause.did(Pause::Kind::Full);
    turn.pause.completed = round.reason;
    if (round.reason == Reason::ResidentSize && round.freed > 0) {
        workshop_.trim();
    }
    turn.reading = workshop_.read(turn.reading.automatic);
    const Reading live = live_sizes(round, turn.reading);
    if (round.corrects_guess) {
        plan_.goals.forget(kMemory);
    }
    const bool is_short = round.reach == Reach::Unsettled;
    settle(live, is_short ? last_full_.value_or(round.started) : round.started);
    plan_.reach_rule.round_ended(round.reach, round.bytes_freed);
    if (!plan_.reach_rule.was_fruitless()) {
        plan_.pile_rule.round_has_freed_much(turn.reading);
    }
    growth_.restart(turn.reading.memory());
    plan_.share.charge(round.tracing);
    plan_.freeze_rule.round_ended(round.freed, round.tracing, turn.reading);
    if (is_short) {
        return;
    }
    plan_.goals.set_runway(round.most_memory - round.first[kMemory].used);
    plan_.search_rule.traced(round.tracing);
}

}  // namespace gcignore
