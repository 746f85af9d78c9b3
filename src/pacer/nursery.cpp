#include "gcignore/pacer/nursery.h"

#include <utility>

namespace gcignore {
namespace {

// Leaves room in the budget for a young collection that is larger or slower than the last.
constexpr double kShareOfBudget = 0.6;
// While nothing is frozen, pauses of up to this many budgets are left as stock PHP has them. Longer ones are
// cut, but each of the smaller collections scans the objects that are in use, so it must still free this many
// for each.
constexpr double kToleratedBudgets = 5;
constexpr double kCutBudgets = 2;
constexpr double kFreedPerSurvivor = 16;
// A collection that we bring about has a fixed cost, which is then a tenth of its whole cost.
constexpr size_t kFewestRoots = 500;

// A loop over the same arrays makes the same roots again and again. PHP ends that by raising its threshold
// until all fit. We raise it this many times more slowly, since the pause grows with it.
constexpr size_t kScansPerRoot = 32;

// With the collector off, nothing bounds what the first call finds, and most of that lives for ever. So many
// roots and objects take 5 to 10 ms to scan.
constexpr size_t kLargeBoot = 64'000;

// Waste that no count explains may be on arrays that belong to one root each, up to so many times the rest.
constexpr double kMostWasteOfRoots = 3;

// A freeze passes the whole object store, and is quickest where many of the objects in it are new. So while
// roots are deferred, it waits for one root for every so many slots.
constexpr size_t kSlotsPerRoot = 8;
// To scan this much of the heap takes about as long as a root does.
constexpr size_t kBytesPerRoot = 1024;
// To scan one root for every so many frozen objects costs about as much as a trace.
constexpr size_t kFrozenPerRoot = 4;
// Roots that a trace has pruned are likely to come again, with more. So many times as many may then wait.
constexpr size_t kDeferredPerPruned = 4;

}  // namespace

// Where freezing has lost, survivors are scanned again and again, which must not happen more often than in
// stock PHP.
size_t Nursery::size() const {
    const bool follows_stock = account_.is_backed_off() && fruitless_ > 0;
    return std::max({fitting_, fruitless_ / kScansPerRoot, follows_stock ? account_.stock_threshold() : 0});
}

size_t Nursery::roots_due(const Sample& sample) const {
    const size_t most = sample.threshold - std::min(kSpareRoots, sample.threshold - 1);
    return defers_ || (sample.frozen == 0 && !is_cut()) ? SIZE_MAX : std::min(size(), most);
}

bool Nursery::is_full(const Turn& turn, const Sample& sample) const {
    if (defers_) {
        return sample.roots >= roots_left_ + std::max(kStockRoots / 2, sample.object_slots / kSlotsPerRoot);
    }
    auto most = static_cast<double>(roots_due(sample));
    if (turn.trigger == Trigger::Step || !turn.collector_enabled) {
        most = std::min(most, static_cast<double>(kStockRoots)) * kSoon *
               std::clamp(turn.budget / settings_->pause, kLeastSlice, 1.0);
    }
    return (turn.trigger == Trigger::Overflow && sample.roots + kSpareRoots + 1 >= sample.threshold) ||
           (sample.automatic && sample.roots > 0 && static_cast<double>(sample.roots) >= most);
}

// What the last freeze has left is for a collection: arrays, and objects that cannot be frozen. A script's
// call expects its young garbage to be freed, so only the fear of a long pause goes before that.
bool Nursery::freezes_first(const Turn& turn, const Sample& sample) const {
    const bool has_new_roots = defers_ || sample.roots > 2 * roots_left_;
    const bool has_booted =
        !turn.collector_enabled && stock_collections() == 0 && sample.roots + sample.unscanned >= kLargeBoot;
    const bool expects_survivors =
        turn.trigger == Trigger::Call ? has_booted : defers_ || account_.expects_survivors();
    return sample.automatic && turn.may_read && !turn.has_sliced && !sample.keeps_roots &&
           (account_.fears_long_scan(sample) || (has_new_roots && expects_survivors));
}

// Time on old survivors, on arrays that many roots share, or on a deep stack would be paid by each of the
// smaller collections too. So it is no reason to make them smaller. That on survivors stays under half of
// each.
void Nursery::resize(const Turn& turn, const Collection& young, const Sample& sample) {
    const double budgets = sample.frozen > 0 ? kShareOfBudget : is_cut() ? kCutBudgets : kToleratedBudgets;
    const size_t values = young.roots + young.freed + young.new_survivors;
    const Seconds each =
        (young.time - young.shared_waste()) / static_cast<double>(values + young.rescanned + 1);
    const Seconds time = std::min(each, kSlowScanTime) * static_cast<double>(values);
    const Seconds shared = young.shared_waste() > kMostWasteOfRoots * time ? young.shared_waste() : 0;
    const Seconds allowed =
        std::max({budgets * settings_->pause, each * static_cast<double>(young.rescanned), shared});
    if (time > allowed || young.roots >= fitting_ - kSpareRoots) {
        const double fitting = static_cast<double>(young.roots) * allowed / time;
        const auto most = static_cast<double>(std::min(2 * fitting_, kStockRoots));
        fitting_ = std::max({kFewestRoots, std::min(young.frames, kStockRoots),
                             static_cast<size_t>(std::min(most, fitting))});
    }
    // A few frozen objects that have outlived a loss spare a collection next to nothing.
    const bool is_as_stock =
        sample.frozen == 0 || (account_.is_backed_off() && sample.frozen <= young.visible / 4);
    if (is_as_stock && young.freed > 0) {
        const double growth = kFreedPerSurvivor * static_cast<double>(young.new_survivors + young.rescanned) /
                              static_cast<double>(young.freed);
        const double fewest = std::min(growth * static_cast<double>(young.roots), double{kStockRoots});
        fitting_ = std::max(fitting_, static_cast<size_t>(fewest));
    }
    fruitless_ += young.roots;
    // The script's next call would have to scan all deferred roots.
    const size_t arrays = young.roots - std::min(young.roots, young.new_survivors + young.rescanned);
    fruitless_arrays_ = turn.trigger == Trigger::Call ? 0 : fruitless_arrays_ + arrays;
    if (young.freed >= kFruitful) {
        forget_fruitless();
    }
}

bool Nursery::collected(const Collection& young, const Sample& sample) {
    defers_ = false;
    return sample.automatic && (account_.collected(young, sample) || settings_->auto_stress);
}

void Nursery::froze(const Turn& turn, const Sample& sample, bool is_growing) {
    roots_left_ = sample.roots;
    const bool begins = turn.trigger <= Trigger::Overflow && turn.collector_enabled &&
                        !settings_->auto_stress && account_.expects_survivors() && is_growing &&
                        fruitless_arrays_ > std::max(kStockRoots, sample.hidden / kFrozenPerRoot);
    defers_ = begins || (defers_ && turn.trigger != Trigger::Call);
    if (!defers_) {
        account_.froze();
    }
}

// There may be as many as stock PHP would allow, or as make the trace that prunes them worth its cost.
bool Nursery::has_deferred_enough(const Sample& sample) const {
    return roots_left_ > std::max({account_.stock_threshold(), sample.hidden / kFrozenPerRoot,
                                   kDeferredPerPruned * roots_pruned_});
}

void Nursery::passed(size_t roots, const Sample& sample) {
    account_.passed(roots, fruitless_ > 0);
    roots_left_ = std::min(roots_left_, sample.roots);
}

// What is left of the deferred roots may be garbage that has no frozen object.
void Nursery::full_collection_ended(const FullResult& full) {
    account_.full_collection_ended(full);
    roots_pruned_ = full.total.roots_removed;
    if (std::exchange(defers_, false) || !full.only_grew) {
        account_.doubt_survivors();
    }
    if (!full.only_grew) {
        forget_fruitless();
    }
}

// Where freezing has lost, the last frozen objects would go on calling for traces. To thaw them makes a root
// of each, so they and what they may hold must be no more than stock PHP would scan at once.
bool Nursery::thaws_after(const FullResult& full, const Sample& sample) const {
    return account_.is_backed_off() && !full.only_grew && sample.frozen > 0 &&
           std::max(sample.frozen, sample.memory() / kBytesPerRoot) <= account_.stock_threshold() &&
           !settings_->auto_stress;
}

}  // namespace gcignore
