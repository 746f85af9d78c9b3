#include "gcignore/collect/full_collection.h"

#include <utility>

#include "gcignore/zend/frames.h"
#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

// A candidate brings its whole dead component with it, whose size only the collector finds out. So batches
// aim at this share of the slice, and stay small enough that components 30 times larger than the last still
// fit.
constexpr double kBatchShare = 0.25;
constexpr size_t kLargestBatch = 128;
constexpr size_t kFramesPerCandidate = 8;

}  // namespace

void FullCollection::begin(Hiding strongest, Trace::Aim aim, Reach reach) {
    ZEND_ASSERT(!hider_.collecting());
    cancel();
    strongest_ = strongest;
    reach_ = reach;
    candidates_ = {};
    has_offered_all_ = false;
    batch_ = 1;
    phase_ = Phase::Tracing;
    marks_.clear();
    static_cast<void>(try_allocating([&] {
        if (reach != Reach::Partial || !sticky_.draw_sample(hider_.handles(), marks_)) {
            sticky_ = {};
            marks_.clear();
        }
        trace_ = std::make_unique<Trace>(reader_, hider_, strongest, aim, marks_,
                                         reach != Reach::All ? &sticky_ : nullptr);
    }));
}

void FullCollection::cancel() {
    trace_.reset();
    phase_ = Phase::Idle;
}

// Out of memory, the marks so far stand, and the collector has the more to look at.
bool FullCollection::trace(Deadline& deadline) {
    bool is_done = true;
    if (trace_ && !try_allocating([&] { is_done = trace_->advance(deadline); })) {
        trace_.reset();
    }
    release_get_gc_buffer();
    has_new_survivors_ = has_new_survivors_ && !is_done;
    return is_done;
}

// Only a finished trace keeps the collector away from a fragile object that is in use.
bool FullCollection::may_offer() {
    bool is_safe = trace_ != nullptr;
    return is_safe ||
           (try_allocating([&] { is_safe = !has_unmarked_fragile_object(reader_, marks_); }) && is_safe);
}

void FullCollection::hand_to_trace(zend_object* object) {
    has_new_survivors_ = true;
    if (!try_allocating([&] { trace_->add_survivor(object); })) {
        trace_.reset();
    }
}

// Until `visit` returns false. Returns whether the walk has reached its end.
template <typename Visit>
bool FullCollection::for_each_candidate(StoreWalk& walk, Visit visit) {
    Deadline never(kForever);
    const auto unmarked = [this](size_t word) { return hider_.handles().word(word) & ~marks_.word(word); };
    return walk.advance(never, unmarked, [&](zend_object* object) {
        const Hiding hiding = hider_.hiding_of(object);
        return hiding == Hiding::Visible || hiding > strongest_ || visit(object);
    });
}

// Returns how many candidates it made roots.
size_t FullCollection::offer(size_t most) {
    size_t count = 0;
    has_offered_all_ = for_each_candidate(candidates_, [&](zend_object* object) {
        make_root(object);
        return ++count < most;
    });
    return count;
}

void FullCollection::free_batch(Seconds budget, bool is_safe_point, Outcome& slice) {
    const size_t offered = offer(budget == kForever ? SIZE_MAX : batch_);
    if (offered == 0) {
        return;
    }
    const size_t memory = zend_memory_usage(false);
    const size_t hidden = hider_.count_up_to(strongest_);
    const Collection batch = collector_.collect({strongest_, &marks_}, is_safe_point);
    slice.collection.roots += batch.roots;
    slice.collection.freed += batch.freed;
    const size_t died = hidden - std::min(hidden, hider_.count_up_to(strongest_));
    slice.died += died;
    slice.bytes_freed += memory - std::min(memory, zend_memory_usage(false));

    // If each batch scans the same live values, larger batches are the cheaper, whatever the pause. The same
    // goes for a large dead component, which looks alive until all the garbage that points to it is offered
    // too. Only that is reason to do more than double them, since a busy machine can make any batch look so.
    const bool is_wasteful = batch.waste > batch.time / 2 && batch.time > budget * kBatchShare && budget > 0;
    const double fitting = static_cast<double>(offered) * budget * kBatchShare / batch.time;
    const auto most = static_cast<double>(std::min(2 * batch_, kLargestBatch));
    batch_ = is_wasteful ? std::max(2 * offered, 2 * (batch.opened - std::min(batch.opened, died)))
                         : static_cast<size_t>(std::max(1.0, std::min(most, fitting)));
}

Outcome FullCollection::advance(Hiding strongest, Reach reach, Seconds budget, Moment moment) {
    if (phase_ == Phase::Idle || reach != reach_) {
        begin(strongest, Trace::Aim::ShortPauses, reach);
    }
    Deadline deadline(budget);
    // Objects that were frozen since the last slice are marked before any candidate is offered.
    const bool is_traced =
        moment.is_safe_point ? trace(deadline) : phase_ == Phase::Freeing && trace_ && !has_new_survivors_;
    if (!is_traced) {
        Outcome slice{Progress::Running};
        slice.lost_share = trace_ ? trace_->lost_share() : 0;
        return slice;
    }
    if (!may_offer()) {
        cancel();
        return {Progress::Finished};
    }
    Outcome slice{Progress::Traced};
    const bool has_time = std::exchange(phase_, Phase::Freeing) == Phase::Freeing || !deadline.passed_now();
    if (StoreWalk rest = candidates_; !moment.may_free) {
        has_offered_all_ = for_each_candidate(rest, [](zend_object* /*object*/) { return false; });
    }
    // Each run of the collector looks at all running calls.
    const size_t fewest = moment.may_free && has_time ? stack_depth(SIZE_MAX) / kFramesPerCandidate : 0;
    for (bool goes_on = moment.may_free && has_time; goes_on;) {
        batch_ = std::max(batch_, fewest);
        free_batch(budget, moment.is_safe_point && (moment.stays_safe || slice.collection.roots == 0), slice);
        // The next batch must fit too. What destructors leave to do comes before it.
        goes_on = phase_ == Phase::Freeing && !has_offered_all_ && EG(exception) == nullptr &&
                  !gc_protected() && deadline.time_left() > budget * kBatchShare / 2;
    }
    if (phase_ == Phase::Idle || has_offered_all_) {
        cancel();
        slice.progress = Progress::Finished;
    }
    return slice;
}

std::optional<Collection> FullCollection::run_exactly(Hiding strongest, bool needs_candidate) {
    size_t candidates = 0;
    cancel();
    if (hider_.count_up_to(strongest) > 0 && !gc_protected()) {
        Deadline never(kForever);
        begin(strongest, Trace::Aim::Exactness, Reach::All);
        trace(never);
        candidates = may_offer() ? offer(SIZE_MAX) : 0;
        cancel();
    }
    if (candidates == 0) {
        return needs_candidate ? std::nullopt : std::optional(collector_.collect({}));
    }
    return collector_.collect({strongest, &marks_});
}

}  // namespace gcignore
