#include "gcignore/core/policy.h"

namespace gcignore {
namespace {

// Below this much waste a program has nothing to gain.
constexpr Seconds kLeastCredit = 2e-3;
constexpr Seconds kLeastPromotionCredit = 0.2e-3;
// A pause that nobody notices.
constexpr Seconds kShortTrace = 5e-3;
// Ten points below the backstop, so that a heap near it is not frozen and thawed by turns.
constexpr int kPercentOfLimit = 65;
constexpr size_t kSurvivorsPerGarbage = 8;
// The collector spends on one root what a walk of the store spends on this many slots.
constexpr size_t kSlotsPerRoot = 6;
// What a root that is not frozen costs, with the arrays that it reaches.
constexpr Seconds kPerRootLeft = 250e-9;
// How much the heap grows before the first review, and between later ones.
constexpr size_t kFirstReview = 4;
constexpr size_t kLaterReviews = 16;

bool outnumber(size_t survivors, size_t freed) {
    return survivors >= freed * kSurvivorsPerGarbage;
}

double at_least_one(size_t count) {
    return static_cast<double>(std::max<size_t>(count, 1));
}

}  // namespace

Seconds Policy::trace_price(size_t object_slots) const {
    return trace_per_slot_ * at_least_one(object_slots);
}

bool Policy::worth_sweeping(size_t roots, size_t object_slots) {
    return roots * kSlotsPerRoot > object_slots;
}

// A program that keeps touching its old objects makes stock PHP scan them: there is nothing to review.
void Policy::swept(size_t count, size_t object_slots, Seconds time) {
    balance_ -= time;
    if (count * kSlotsPerRoot > object_slots) {
        review_at_slots_ = std::max(review_at_slots_, object_slots * kFirstReview);
    }
}

// With every object frozen, the roots left are arrays, which are seldom garbage and can wait. While they
// leave a quarter of the buffer free, turns come at most four times as often as in stock PHP.
Handling Policy::handling_of(size_t roots, size_t left, const Reading& before) {
    if ((left * 4 <= roots * 3 && !hides_garbage()) || full_due(before)) {
        return Handling::Postpone;
    }
    const bool trace_is_cheaper = kPerRootLeft * static_cast<double>(left) > trace_price(before.object_slots);
    return trace_is_cheaper ? Handling::Full : Handling::Young;
}

void Policy::count_turn(const Reading& reading) {
    backstops_.observe(reading);
    balance_ += stock_waste_per_slot_ * at_least_one(reading.object_slots);
}

void Policy::young_ran(const Collection& young, const Reading& after) {
    count_turn(after);
    if (!started_ || (!engaged_ && after.frozen == 0)) {
        backstops_.restart(after, trace_price(after.object_slots));
    }
    started_ = true;
    after_full_ = false;
    last_waste_ = young.waste();
    credit_ += last_waste_;
    balance_ -= last_waste_;
    freed_since_freeze_ += young.freed;
}

std::optional<Reason> Policy::full_due(const Reading& reading) {
    return reading.frozen > 0 ? backstops_.due(reading) : std::nullopt;
}

void Policy::full_ran(Reason reason, const Collection& full, Seconds trace, const Reading& after) {
    // These have no young collection before them.
    if (reason == Reason::Explicit || reason == Reason::ManyRoots) {
        count_turn(after);
    }
    started_ = true;
    after_full_ = true;
    found_garbage_ = full.freed >= kWorthwhileCount;
    trace_per_slot_ = trace / at_least_one(after.object_slots);
    balance_ -= trace + full.waste();
    survivors_dominate_ =
        survivors_dominate_ && (!found_garbage_ || outnumber(frozen_since_full_, full.freed));
    frozen_since_full_ = 0;
    backstops_.learn(reason, full.freed > 0);
    backstops_.restart(after, trace);
}

// The collection that followed a thaw for review wasted more than a trace costs.
bool Policy::passes_review(const Reading& reading) const {
    return reviewing_ && last_waste_ > trace_price(reading.object_slots);
}

// Freezing commits us to traces of the whole heap. They pay only where stock collections walk much of it.
bool Policy::worth_engaging(const Reading& reading) const {
    if (passes_review(reading)) {
        return true;
    }
    const Seconds price = trace_price(reading.object_slots);
    return credit_ > (kLeastCredit + 2 * price) * patience_ && (last_waste_ > price || price < kShortTrace);
}

void Policy::engage(const Reading& reading) {
    engaged_ = true;
    balance_ = credit_ / patience_;
    stock_waste_per_slot_ = last_waste_ / at_least_one(reading.object_slots);
    review_at_slots_ = reading.object_slots * (passes_review(reading) ? kLaterReviews : kFirstReview);
    reviewing_ = false;
}

// Asked after a full collection.
bool Policy::stays_engaged(const Reading& reading) {
    const Seconds price = trace_price(reading.object_slots);
    // A heap that only grows is traced less and less often, so an early loss says little.
    if (balance_ < (found_garbage_ ? 0 : -4 * price)) {
        patience_ *= 4;
        return false;
    }
    // Old gains must not pay for losses without end.
    balance_ = std::min(balance_, kLeastCredit + 8 * price);
    reviewing_ = reading.object_slots >= review_at_slots_;
    return !reviewing_;
}

Step Policy::next_step(const Reading& reading, bool eager) {
    const bool nears_limit = backstops_.nears_limit(reading, kPercentOfLimit);
    if (!engaged_) {
        if (nears_limit || !(eager || worth_engaging(reading))) {
            return Step::Stay;
        }
        engage(reading);
        return Step::Freeze;
    }
    if (after_full_ && (nears_limit || (!eager && !stays_engaged(reading)))) {
        return Step::Thaw;
    }
    const bool worth_promoting = credit_ > std::max(kLeastPromotionCredit, 3 * last_freeze_);
    return eager || worth_promoting ? Step::Freeze : Step::Stay;
}

void Policy::froze(size_t count, Seconds time, bool scanned) {
    if (scanned && count >= kWorthwhileCount) {
        survivors_dominate_ = outnumber(count, freed_since_freeze_);
    }
    frozen_since_full_ += count;
    freed_since_freeze_ = 0;
    credit_ = 0;
    last_freeze_ = time;
    balance_ -= time;
}

void Policy::thawed() {
    engaged_ = false;
    survivors_dominate_ = false;
    credit_ = 0;
    freed_since_freeze_ = 0;
    frozen_since_full_ = 0;
}

}  // namespace gcignore
