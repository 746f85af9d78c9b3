#include "gcignore/pacer/young_size.h"

namespace gcignore {
namespace {

// A collection that we bring about has a fixed cost, which is then a tenth of its whole cost.
constexpr size_t kFewestRoots = 500;
// Stays free in the buffer, so that an overflow at an unsuitable moment can be put off.
constexpr size_t kSpareRoots = 256;
// Leaves room in the budget for a collection that is larger or slower than the last.
constexpr double kShareOfBudget = 0.6;
// While nothing is frozen, pauses of up to this many budgets are left as stock PHP has them.
constexpr double kToleratedBudgets = 5;

// GC_THRESHOLD_TRIGGER in zend_gc.c: PHP takes a collection that frees less for fruitless.
constexpr size_t kFruitful = 100;
// A loop over the same arrays makes the same roots again and again. PHP ends that by raising its threshold
// until all fit. We raise it this many times more slowly, since the pause grows with it.
constexpr size_t kScansPerRoot = 32;

}  // namespace

size_t YoungSize::threshold() const {
    return std::max(fitting_, fruitless_ / kScansPerRoot);
}

size_t YoungSize::roots(const Sample& sample) const {
    if (sample.frozen == 0 && (fitting_ == kStockRoots || fruitless_ > 0)) {
        return SIZE_MAX;
    }
    return std::min(threshold(), sample.threshold - std::min(kSpareRoots, sample.threshold - 1));
}

// Time on live values that many roots share would be paid by each of the smaller collections too, so it is
// no reason to make them smaller.
void YoungSize::collected(const Collection& young, const Sample& sample, Seconds budget) {
    const Seconds shared = young.shared_waste();
    const auto wasted = young.roots + static_cast<size_t>(shared / kScanTime);
    fruitless_ = young.freed < kFruitful ? fruitless_ + wasted : 0;

    const Seconds allowed = budget * (sample.frozen > 0 ? kShareOfBudget : kToleratedBudgets);
    const Seconds time = young.time - shared;
    if (time > allowed || young.roots >= fitting_ - kSpareRoots) {
        const double fitting = static_cast<double>(young.roots) * allowed / time;
        const auto most = static_cast<double>(std::min(2 * fitting_, kStockRoots));
        fitting_ = std::max(kFewestRoots, static_cast<size_t>(std::min(most, fitting)));
    }
}

}  // namespace gcignore
