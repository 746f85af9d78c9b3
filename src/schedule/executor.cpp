#include "gcignore/schedule/executor.h"

#include "gcignore/system/process.h"
#include "gcignore/zend/frames.h"

namespace gcignore {
namespace {

Collection collect_young(const Machinery& parts, const Action& action, const Turn& turn, bool is_automatic) {
    if (action.glances) {
        parts.big_arrays.glance(action.budget);
    }
    parts.hider.keep_roots(action.pre_mark.has_value());
    Census* census = is_automatic ? &parts.census : nullptr;
    const Seconds start = thread_cpu_time();
    Collection young = action.pre_mark ? parts.exact.from_roots(*action.pre_mark, turn.may_trace(), census)
                                       : parts.collector.collect({}, turn.may_trace(), census);
    parts.hider.put_back();
    young.shorten_to(thread_cpu_time() - start);
    young.frames = young.time > action.budget ? stack_depth(kStockRoots) : 0;
    return young;
}

Outcome freeze(const Machinery& parts, Seconds budget) {
    const Outcome outcome{parts.freezer.freeze_survivors(budget) ? Progress::Finished : Progress::Running};
    parts.census.froze();
    return outcome;
}

Outcome search(const Machinery& parts, Seconds budget) {
    const Seconds start = thread_cpu_time();
    Outcome outcome{parts.big_arrays.search(budget) ? Progress::Finished : Progress::Running};
    outcome.collection.time = thread_cpu_time() - start;
    return outcome;
}

Outcome advance_full(const Machinery& parts, const Action& action, const Turn& turn, bool is_automatic) {
    // Its batches take the roots of objects that were alive only when they were marked.
    parts.hider.keep_roots(false);
    if (action.frees) {
        parts.census.begin_freeing();
    }
    Outcome outcome = parts.full.advance(strongest_seen_through(is_automatic), action.reach, action.budget,
                                         {turn.may_trace(), turn.stays_safe, action.frees});
    if (outcome.died > 0) {
        parts.census.end_freeing(outcome);
    }
    return outcome;
}

}  // namespace

Outcome execute(const Machinery& parts, const Action& action, const Turn& turn, bool is_automatic) {
    const size_t roots = parts.padding.roots();
    parts.census.set_clock(action.stock_collections);
    Outcome outcome;
    switch (action.kind) {
        case Action::Kind::Young:
            outcome.collection = collect_young(parts, action, turn, is_automatic);
            break;
        case Action::Kind::Thaw:
            parts.freezer.thaw(Hiding::AutoFrozen);
            break;
        case Action::Kind::Freeze:
            outcome = freeze(parts, action.budget);
            break;
        case Action::Kind::Search:
            return search(parts, action.budget);
        case Action::Kind::Full:
            outcome = advance_full(parts, action, turn, is_automatic);
            break;
        case Action::Kind::Rescue:
            outcome.collection = parts.exact.through(Hiding::Frozen);
            break;
        case Action::Kind::None:
            break;
    }
    outcome.roots_removed = outcome.collection.roots > 0 ? 0 : roots - std::min(roots, parts.padding.roots());
    // So that the resident size shows what is in use.
    if (action.reason == Reason::ResidentSize && outcome.progress == Progress::Finished) {
        trim_c_heap();
    }
    return outcome;
}

}  // namespace gcignore
