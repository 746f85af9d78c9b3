#include "gcignore/pacer/reach_rule.h"

#include "gcignore/pacer/costs.h"

namespace gcignore {
namespace {

// A round that frees less than this part of what the heap has grown by shows that it only grows.
constexpr size_t kGrowthPerFruit = 8;
// Witnesses are a sample of objects, and would miss a few dead ones that hold much. Those are a third of the
// growth at most if memory and objects have grown in step, within this factor.
constexpr double kMostSkew = 1.5;
// Bounds what witnesses can miss. Tracing all at each such step costs about one trace of the final heap.
constexpr size_t kMostGrowthOnTrust = 3;

}  // namespace

Reach ReachRule::begin_round(Reason reason, const Reading& reading) {
    const auto rise = [](size_t before, size_t after) {
        return static_cast<double>(after - std::min(before, after)) / static_cast<double>(before + 1);
    };
    const double by_bytes = rise(memory_, reading.memory());
    const double by_objects = rise(hidden_, reading.hidden);
    growth_ = reading.memory() - std::min(memory_, reading.memory());
    memory_ = reading.memory();
    hidden_ = reading.hidden;
    rest_ = std::max(rest_ - 1, 0);
    if (!was_fruitless_ || rest_ > 1 || by_bytes == 0 || by_objects == 0) {
        return Reach::All;
    }
    const bool is_in_step = by_bytes < kMostSkew * by_objects && by_objects < kMostSkew * by_bytes;
    const bool is_short = reason == Reason::Growth && is_in_step && rest_ == 0 &&
                          memory_ / kMostGrowthOnTrust < settled_memory_;
    return is_short ? Reach::Unsettled : Reach::AllAndSettle;
}

void ReachRule::refuted() {
    rest_ = patience_;
    patience_ = std::min(2 * patience_, static_cast<int>(kMostPatience));
}

void ReachRule::round_ended(Reach reach, size_t bytes_freed) {
    was_fruitless_ = bytes_freed <= growth_ / kGrowthPerFruit;
    if (reach == Reach::Unsettled) {
        patience_ = 1;
    } else {
        settled_memory_ = reach == Reach::AllAndSettle ? memory_ : 0;
    }
}

}  // namespace gcignore
