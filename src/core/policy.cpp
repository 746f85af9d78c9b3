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
constexpr size_t kLongestUnscannedRun = 8;

bool survivors_dominate(size_t survivors, size_t freed) {
    return survivors >= kWorthwhileCount && survivors >= freed * kSurvivorsPerGarbage;
}

double slots_of(const Reading& reading) {
    return static_cast<double>(std::max<size_t>(reading.object_slots, 1));
}

}  // namespace

Seconds Policy::trace_price(const Reading& reading) const {
    return trace_per_slot_ * slots_of(reading);
}

void Policy::count_turn(const Reading& reading) {
    backstops_.observe(reading);
    balance_ += stock_waste_per_slot_ * slots_of(reading);
}

void Policy::young_ran(const Collection& young, const Reading& after) {
    count_turn(after);
    if (!started_ || (!engaged_ && after.frozen == 0)) {
        backstops_.restart(after, trace_price(after));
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
    if (reason == Reason::Explicit) {
        count_turn(after);
    }
    started_ = true;
    after_full_ = true;
    found_garbage_ = full.freed >= kWorthwhileCount;
    trace_per_slot_ = trace / slots_of(after);
    balance_ -= trace + full.waste();
    if (!survivors_dominate(frozen_since_full_, full.freed)) {
        unscanned_turns_ = 0;
        unscanned_run_ = 0;
    }
    frozen_since_full_ = 0;
    backstops_.learn(reason, full.freed > 0);
    backstops_.restart(after, trace);
}

// Freezing commits us to traces of the whole heap. They pay only where stock collections walk much of it.
bool Policy::worth_engaging(const Reading& reading) const {
    const Seconds price = trace_price(reading);
    return credit_ > (kLeastCredit + 2 * price) * patience_ && (last_waste_ > price || price < kShortTrace);
}

void Policy::engage(const Reading& reading) {
    engaged_ = true;
    balance_ = credit_ / patience_;
    stock_waste_per_slot_ = last_waste_ / slots_of(reading);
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
    if (after_full_ && nears_limit) {
        return Step::Thaw;
    }
    if (after_full_ && !eager) {
        if (balance_ < 0) {
            patience_ *= 4;
            return Step::Thaw;
        }
        // Old gains must not pay for losses without end.
        balance_ = std::min(balance_, kLeastCredit + 8 * trace_price(reading));
    }
    const bool worth_promoting = credit_ > std::max(kLeastPromotionCredit, 3 * last_freeze_);
    return eager || worth_promoting ? Step::Freeze : Step::Stay;
}

void Policy::froze(size_t count, Seconds time) {
    if (unscanned_turns_ > 0) {
        unscanned_turns_ = count < kWorthwhileCount ? 0 : unscanned_turns_ - 1;
    } else if (survivors_dominate(count, freed_since_freeze_)) {
        unscanned_run_ = std::min(unscanned_run_ * 2 + 1, kLongestUnscannedRun);
        unscanned_turns_ = unscanned_run_;
    } else {
        unscanned_run_ = 0;
    }
    frozen_since_full_ += count;
    freed_since_freeze_ = 0;
    credit_ = 0;
    last_freeze_ = time;
    balance_ -= time;
}

void Policy::thawed() {
    engaged_ = false;
    credit_ = 0;
    freed_since_freeze_ = 0;
    frozen_since_full_ = 0;
    unscanned_turns_ = 0;
    unscanned_run_ = 0;
}

}  // namespace gcignore
