#include "gcignore/pacer/rules.h"

#include <cmath>
#include <utility>

#include "gcignore/pacer/costs.h"

namespace gcignore {
namespace {

// Freezing an object unscanned saves one scan if it lives, and costs about eight if it is garbage.
constexpr size_t kSurvivorsPerGarbage = 8;
// Fewer objects than this say nothing of how the program's objects fare.
constexpr size_t kLeastSample = 100;

// A freeze that is this much slower than a scan of the same objects is no accident of the caches.
constexpr double kScansPerFreeze = 20;

// An array that costs a millisecond to scan takes about this much memory.
constexpr size_t kBytesPerGlance = size_t{2} << 20U;

// A root can hold megabytes, but the timer cannot deliver collections that are smaller than this.
constexpr size_t kFewestRoots = 8;
// Leaves room for a collection that is twice as large or slow as the last.
constexpr double kShareOfBudget = 0.5;
// Finding out that small collections do not help takes about four. So many in between keep that near 5%.
constexpr int kRestingCollections = 64;

// PocketMine-MP calls the collector from this many roots. It asks for as many more after a call that frees
// less than kFruitful, and else for as many fewer. It looks at them once in a tick of 50 ms.
constexpr size_t kRootsForCall = 10'001;
constexpr size_t kFruitful = 100;
constexpr Seconds kPatienceForCall = 0.06;

// The proof may add this much to a collection that it fails to shorten.
constexpr double kProofShare = 0.07;
// Hubs come first, so what is still wasted after them is seldom cured by a longer proof.
constexpr double kWastePerProof = 4;
// One collection in this many has no proof, to measure what stock PHP would waste.
constexpr size_t kUnprovenEvery = 256;

}  // namespace

bool CpuShare::allows(Seconds cpu_time) {
    credit_ = std::min(credit_ + (cpu_time - std::exchange(counted_until_, cpu_time)) / 2, kMostCredit);
    return credit_ > 0;
}

void FreezeRule::collected(const Collection& young, const Reading& reading) {
    rent_ += young.waste;
    freed_since_freeze_ += young.freed;
    ++collections_since_freeze_;
    scanned_slots_ += young.roots;
    scanned_slots_ = std::min(scanned_slots_, reading.object_slots);
}

// Objects that have never been scanned may all be reached at once, however cheap collections have been.
bool FreezeRule::goes_first(const Reading& reading, Seconds budget) const {
    const auto unscanned = static_cast<double>(reading.object_slots - scanned_slots_);
    return survivors_dominate_ || unscanned * kScanPerObject > budget;
}

void FreezeRule::froze(size_t count, Seconds time, bool scanned, const Reading& reading) {
    if (scanned && count >= kLeastSample) {
        survivors_dominate_ = !frozen_objects_die_ && count >= freed_since_freeze_ * kSurvivorsPerGarbage;
    }
    // In a store that is mostly empty, finding the new objects takes longer than scanning them would.
    if (time > kScansPerFreeze * kScanPerObject * static_cast<double>(count + kLeastSample)) {
        survivors_dominate_ = false;
    }
    price_ = time + tracing_per_frozen_ * static_cast<double>(count);
    rent_ = 0;
    frozen_since_round_ += count;
    freed_since_freeze_ = 0;
    collections_since_freeze_ = 0;
    scanned_slots_ = reading.object_slots;
}

// A round is due each time that `growth_percent` of the heap has died, so each death pays for that share.
void FreezeRule::round_ended(size_t freed, Seconds tracing, const Reading& reading) {
    const size_t frozen = std::max(std::exchange(frozen_since_round_, 0), kLeastSample);
    const double mortality = std::min(1.0, static_cast<double>(freed) / static_cast<double>(frozen));
    const double deaths_per_round = static_cast<double>(reading.hidden + 1) * reading.growth_percent / 100;
    tracing_per_frozen_ = mortality * tracing / deaths_per_round;
    frozen_objects_die_ = freed * kSurvivorsPerGarbage > frozen;
}

void FreezeRule::round_has_freed(size_t freed) {
    if (freed * kSurvivorsPerGarbage > std::max(frozen_since_round_, kLeastSample)) {
        frozen_objects_die_ = true;
        survivors_dominate_ = false;
    }
}

void SearchRule::collected(const Collection& young) {
    rent_ += std::max(0.0, young.waste - kScanPerRoot * static_cast<double>(young.roots));
}

bool SearchRule::is_due(const Reading& reading) const {
    return rent_ >
           std::max({last_search_, kSearchPerTrace * last_trace_, price_of_reading_all(reading)}) * patience_;
}

void SearchRule::searched(Seconds time, bool found_more) {
    rent_ = 0;
    last_search_ = time;
    patience_ = found_more ? 1 : std::min(patience_ * 2, kMostPatience);
}

bool SearchRule::wants_glance(const Reading& reading) const {
    return reading.memory() > memory_at_glance_ + memory_at_glance_ / 2 + kBytesPerGlance;
}

void YoungSize::collected(const Collection& young, Seconds budget) {
    const bool froze_first = roots_before_freeze_ > 0;
    const size_t roots = std::max(young.roots, std::exchange(roots_before_freeze_, 0));
    // After a freeze, more waste than this is an array that many roots share. Fewer would scan it as well.
    const Seconds shared =
        froze_first ? std::max(0.0, young.waste - kScanPerRoot * static_cast<double>(roots)) : 0;
    const Seconds time = young.time - shared;
    // Waste that does not shrink with the roots is paid for each collection, so fewer are then better.
    if (rest_ == 0 && roots_ == kFewestRoots && young.waste > budget) {
        rest_ = kRestingCollections;
        roots_ = kMostRoots;
    } else if (rest_ > 0) {
        rest_ = young.time < budget ? 0 : rest_ - 1;
    } else if (time > budget * kShareOfBudget || roots >= roots_) {
        const double fitting = static_cast<double>(roots) * budget * kShareOfBudget / time;
        const auto most = static_cast<double>(std::min(2 * roots_, kMostRoots));
        roots_ = static_cast<size_t>(std::max<double>(kFewestRoots, std::min(most, fitting)));
    }
}

void CallRule::called(size_t roots, size_t freed) {
    const size_t passed = std::min(std::max({threshold_, wanted_roots_, kRootsForCall}), roots);
    wanted_roots_ = 0;
    if (roots < kRootsForCall) {
        threshold_ = 0;
    } else {
        threshold_ =
            freed < kFruitful ? passed + kRootsForCall : std::max(passed - kRootsForCall, kRootsForCall);
    }
}

void CallRule::collected(const Collection& young) {
    was_fruitless_ = young.freed < kFruitful;
    settled_roots_ = added_roots_ = 0;
}

bool CallRule::wants_freeze(size_t roots, size_t young_size, bool most_survive) const {
    return threshold_ > 0 && (most_survive || was_fruitless_) &&
           roots >= settled_roots_ + std::min(young_size, kRootsForCall) / 2;
}

size_t CallRule::roots_for_call(Seconds waited, size_t roots, size_t hidden) {
    if (threshold_ > 0) {
        const double wanted =
            static_cast<double>(threshold_) + kRootsForCall * std::floor(waited / kPatienceForCall);
        const size_t most = hidden + roots - std::min(added_roots_, roots);
        wanted_roots_ = static_cast<size_t>(std::min(wanted, static_cast<double>(most)));
    }
    return wanted_roots_;
}

size_t ProofSize::values() const {
    return collections_ % kUnprovenEvery == 0 ? 0 : values_;
}

// Grows while the collector wastes far more than the proof takes, and shrinks slowly to find out when it can.
void ProofSize::collected(const Collection& exact) {
    if (values() == 0) {
        waste_without_proof_ = exact.waste;
    }
    const bool is_short =
        values() == values_ && exact.waste > kWastePerProof * kReadPerValue * static_cast<double>(values_);
    const auto most = static_cast<size_t>(waste_without_proof_ * kProofShare / kReadPerValue);
    values_ = std::min(most, is_short ? 2 * values_ + 1 : values_ - values_ / 64);
    ++collections_;
}

}  // namespace gcignore
