#include "gcignore/pacer/young_size.h"

namespace gcignore {
namespace {

// A collection that we bring about has a fixed cost, which is then a tenth of its whole cost.
constexpr size_t kFewestRoots = 500;

// GC_THRESHOLD_TRIGGER in zend_gc.c: PHP takes a collection that frees less for fruitless.
constexpr size_t kFruitful = 100;
// A loop over the same arrays makes the same roots again and again. PHP ends that by raising its threshold
// until all fit. We raise it this many times more slowly, since the pause grows with it.
constexpr size_t kScansPerRoot = 32;

}  // namespace

size_t YoungSize::roots() const {
    return std::max(fitting_, fruitless_ / kScansPerRoot);
}

// Time on live values that many roots share, or on a deep stack, would be paid by each of the smaller
// collections too, so it is no reason to make them smaller.
void YoungSize::collected(const Collection& young, Seconds allowed) {
    fruitless_ += young.roots;
    fruitless_arrays_ += young.roots - std::min(young.roots, young.new_survivors + young.rescanned);
    if (young.freed >= kFruitful) {
        start_over();
    }
    const size_t values = young.roots + young.freed + young.new_survivors;
    const Seconds time =
        std::min(young.time - young.shared_waste(), kSlowScanTime * static_cast<double>(values));
    if (time > allowed || young.roots >= fitting_ - kSpareRoots) {
        const double fitting = static_cast<double>(young.roots) * allowed / time;
        const auto most = static_cast<double>(std::min(2 * fitting_, kStockRoots));
        fitting_ = std::max({kFewestRoots, std::min(young.frames, kStockRoots),
                             static_cast<size_t>(std::min(most, fitting))});
    }
}

void YoungSize::passed(size_t roots) {
    for (stock_roots_ += roots; stock_roots_ >= stock_threshold_; ++stock_collections_) {
        stock_roots_ -= stock_threshold_;
        stock_threshold_ = fruitless_ > 0 ? stock_threshold_ + kStockRoots
                                          : std::max(stock_threshold_ - kStockRoots, kStockRoots);
    }
}

}  // namespace gcignore
