#include "gcignore/pacer/pile_rule.h"

#include "gcignore/pacer/costs.h"

namespace gcignore {
namespace {

// A collection that frees less than one value for this many roots has not been worth its time.
constexpr size_t kRootsPerFruit = 64;
// A sweep misses what visible objects and containers hold, and the collection after it is then long. So a
// pile may be this many times the highest that was swept, and the first costs this much less than a trace.
constexpr size_t kPileGrowth = 4;
// A try costs as much as a trace, so this is a tax of an eighth on the rounds.
constexpr size_t kMostRoundsPerTry = 8;
// What PHP itself lets pile up.
constexpr size_t kLowestPile = 10'000;
// Above this the engine is slow to take a root out of the buffer.
constexpr size_t kHighestPile = 2'000'000;

}  // namespace

void PileRule::collected(const Collection& young, const Reading& reading, Seconds budget) {
    const bool has_failed = is_swept() && (pile_.is_outrun || young.waste > 2 * budget);
    if (is_swept()) {
        patience_ = has_failed ? std::min(patience_ * kPileGrowth, kMostPatience) : 1;
        highest_swept_ = has_failed ? 0 : std::max(highest_swept_, pile_.swept);
    }
    stage_ = Stage::None;
    const bool is_fruitful = young.freed * kRootsPerFruit > young.roots;
    fruitful_rounds_ = is_fruitful ? 0 : fruitful_rounds_;
    if (has_failed || is_fruitful || rent_ == 0) {
        start_over(reading);
    }
    rent_ += young.waste;
}

void PileRule::start_over(const Reading& reading) {
    rent_ = 0;
    rent_since_ = reading.now;
    is_paid_ = false;
}

// At the rate at which roots come, those that come during a sweep must not take long to collect.
bool PileRule::is_due(const Reading& reading, Seconds budget) const {
    const Seconds price = price_of_reading_all(reading);
    return is_paid_ || (rent_ > price * patience_ && rent_ * price < budget * (reading.now - rent_since_));
}

void PileRule::begin() {
    if (!has_pile()) {
        stage_ = Stage::Piling;
        pile_ = {};
        is_paid_ = true;
    }
}

void PileRule::froze(size_t roots_left) {
    pile_.roots = roots_left;
}

// The sweep takes out about half of the roots that come while it runs.
void PileRule::sweeps(size_t roots_before, size_t roots_after, Seconds budget) {
    pile_.before_sweep = pile_.before_sweep.value_or(roots_before);
    const auto come =
        static_cast<double>(pile_.roots + pile_.swept) - static_cast<double>(*pile_.before_sweep);
    pile_.is_outrun = pile_.is_outrun || come * kScanPerRoot > 2 * budget;
    const size_t swept = roots_before - std::min(roots_before, roots_after);
    pile_.swept += swept;
    pile_.roots -= std::min(pile_.roots, swept);
}

bool PileRule::is_low(size_t roots, Seconds budget) {
    return static_cast<double>(roots) * kScanPerRoot <= 2 * budget;
}

void PileRule::give_up() {
    stage_ = has_pile() ? Stage::None : stage_;
}

// That garbage was frozen unscanned, and may be of a kind that young collections would free sooner and for
// less. They get a new try after the 1st, 2nd and 4th such round, and after every 8th.
void PileRule::round_has_freed_much(const Reading& reading) {
    ++fruitful_rounds_;
    if (kMostRoundsPerTry % fruitful_rounds_ == 0 || fruitful_rounds_ % kMostRoundsPerTry == 0) {
        start_over(reading);
    }
}

bool PileRule::is_too_high(const Reading& reading) const {
    const auto first = static_cast<size_t>(price_of_reading_all(reading) / kScanPerRoot) / kPileGrowth;
    return pile_.roots > std::clamp(std::max(first, kPileGrowth * highest_swept_), kLowestPile, kHighestPile);
}

}  // namespace gcignore
