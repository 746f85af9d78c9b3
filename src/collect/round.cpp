#include "gcignore/collect/round.h"

#include <utility>

#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

// A suspect brings its whole dead component with it, whose size only the collector finds out. So batches aim
// at this share of the slice, and stay small enough that components 30 times larger than the last still fit.
constexpr double kBatchShare = 0.25;
constexpr size_t kLargestBatch = 128;

}  // namespace

void Round::begin(Hiding strongest, Trace::Aim aim, Reach reach) {
    ZEND_ASSERT(!hider_.collecting());
    cancel();
    strongest_ = strongest;
    reach_ = reach;
    suspects_ = {};
    has_offered_all_ = false;
    batch_ = 1;
    phase_ = Phase::Tracing;
    marks_.clear();
    static_cast<void>(try_allocating([&] {
        if (reach != Reach::Unsettled || !lineage_.call_witnesses(hider_.handles(), marks_)) {
            lineage_ = {};
            marks_.clear();
        }
        trace_ = std::make_unique<Trace>(reader_, hider_, strongest, aim, marks_,
                                         reach != Reach::All ? &lineage_ : nullptr);
    }));
}

void Round::cancel() {
    trace_.reset();
    phase_ = Phase::Idle;
}

// Out of memory, the marks so far stand, and the collector has the more to look at.
bool Round::trace(Deadline& deadline) {
    bool is_done = true;
    if (trace_ && !try_allocating([&] { is_done = trace_->advance(deadline); })) {
        trace_.reset();
    }
    release_get_gc_buffer();
    has_new_survivors_ = has_new_survivors_ && !is_done;
    return is_done;
}

// Only a finished trace keeps the collector away from a fragile object that is in use.
bool Round::may_offer() {
    bool is_safe = trace_ != nullptr;
    return is_safe ||
           (try_allocating([&] { is_safe = !has_unmarked_fragile_object(reader_, marks_); }) && is_safe);
}

void Round::hand_to_trace(zend_object* object) {
    has_new_survivors_ = true;
    if (!try_allocating([&] { trace_->add_survivor(object); })) {
        trace_.reset();
    }
}

// Until `visit` returns false. Returns whether the walk has reached its end.
template <typename Visit>
bool Round::for_each_suspect(StoreWalk& walk, Visit visit) {
    Deadline never(kForever);
    const auto unmarked = [this](size_t word) { return hider_.handles().word(word) & ~marks_.word(word); };
    return walk.advance(never, unmarked, [&](zend_object* object) {
        const Hiding hiding = hider_.hiding_of(object);
        return hiding == Hiding::Visible || hiding > strongest_ || visit(object);
    });
}

// Returns how many suspects it made roots.
size_t Round::offer(size_t most) {
    size_t count = 0;
    has_offered_all_ = for_each_suspect(suspects_, [&](zend_object* object) {
        make_root(object);
        return ++count < most;
    });
    return count;
}

void Round::free_batch(Seconds budget, RoundProgress& progress) {
    const size_t offered = offer(budget == kForever ? SIZE_MAX : batch_);
    if (offered == 0) {
        return;
    }
    const size_t memory = zend_memory_usage(false);
    const Collection batch = collector_.collect({strongest_, &marks_});
    progress.freed += batch.freed;
    progress.bytes_freed += memory - std::min(memory, zend_memory_usage(false));

    // If each batch scans the same live values, larger batches are the cheaper, whatever the pause.
    const bool is_wasteful = batch.waste > batch.time / 2 && batch.time > budget * kBatchShare && budget > 0;
    const double fitting = static_cast<double>(offered) * budget * kBatchShare / batch.time;
    const auto most = static_cast<double>(std::min(2 * batch_, kLargestBatch));
    batch_ = is_wasteful ? 2 * offered : static_cast<size_t>(std::max(1.0, std::min(most, fitting)));
}

RoundProgress Round::advance(Hiding strongest, Reach reach, Seconds budget, bool may_free) {
    if (phase_ == Phase::Idle || reach != reach_) {
        begin(strongest, Trace::Aim::ShortPauses, reach);
    }
    RoundProgress progress;
    // Survivors that piled up would take all the time of the call that it waits for.
    if (phase_ == Phase::Freeing && !may_free) {
        progress.state = RoundProgress::State::Waiting;
        if (!has_new_survivors_) {
            return progress;
        }
    }
    Deadline deadline(budget);
    progress.has_worked = true;
    // Objects that were frozen since the last slice are marked before any suspect is offered.
    if (!trace(deadline)) {
        return progress;
    }
    if (trace_ && trace_->is_refuted()) {
        cancel();
        progress.state = RoundProgress::State::Refuted;
        return progress;
    }
    if (!may_offer()) {
        cancel();
        progress.state = RoundProgress::State::Finished;
        return progress;
    }
    const bool has_time = std::exchange(phase_, Phase::Freeing) == Phase::Freeing || !deadline.passed_now();
    if (StoreWalk rest = suspects_; !may_free) {
        has_offered_all_ = for_each_suspect(rest, [](zend_object* /*object*/) { return false; });
    }
    for (bool goes_on = may_free && has_time; goes_on;) {
        free_batch(budget, progress);
        // The next batch must fit too. What destructors leave to do comes before it.
        goes_on = phase_ == Phase::Freeing && !has_offered_all_ && EG(exception) == nullptr &&
                  !gc_protected() && deadline.time_left() > budget * kBatchShare / 2;
    }
    if (phase_ == Phase::Idle || has_offered_all_) {
        cancel();
        progress.state = RoundProgress::State::Finished;
    } else if (!may_free) {
        progress.state = RoundProgress::State::Waiting;
    }
    return progress;
}

std::optional<Collection> Round::run_exactly(Hiding strongest, bool needs_suspect) {
    size_t suspects = 0;
    cancel();
    if (hider_.count_up_to(strongest) > 0 && !gc_protected()) {
        Deadline never(kForever);
        begin(strongest, Trace::Aim::Exactness, Reach::All);
        trace(never);
        suspects = may_offer() ? offer(SIZE_MAX) : 0;
        cancel();
    }
    if (suspects == 0) {
        return needs_suspect ? std::nullopt : std::optional(collector_.collect({}));
    }
    return collector_.collect({strongest, &marks_});
}

}  // namespace gcignore
