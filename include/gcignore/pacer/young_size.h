// After how many roots a young collection is due, and after how many stock PHP would have made one.
#pragma once

#include "gcignore/pacer/pause.h"
#include "gcignore/pacer/sample.h"

namespace gcignore {

class YoungSize {
public:
    [[nodiscard]] size_t roots() const;

    // Whether collections free enough, but take so long that they are to be made smaller than PHP's.
    [[nodiscard]] bool is_cut() const { return fitting_ < kStockRoots && fruitless_ == 0; }

    // The roots that were scanned since a collection last freed anything to speak of.
    [[nodiscard]] size_t fruitless() const { return fruitless_; }
    // Those of them that were no objects.
    [[nodiscard]] size_t fruitless_arrays() const { return fruitless_arrays_; }

    // `allowed` is the time that the next may take.
    void collected(const Collection& young, Seconds allowed);
    void forget_arrays() { fruitless_arrays_ = 0; }
    void start_over() { fruitless_ = fruitless_arrays_ = 0; }

    // So many roots have left the buffer, in any way.
    void passed(size_t roots);

    // What gc_adjust_threshold would have made of those.
    [[nodiscard]] size_t stock_threshold() const { return stock_threshold_; }
    [[nodiscard]] double stock_collections() const {
        return static_cast<double>(stock_collections_) +
               static_cast<double>(stock_roots_) / static_cast<double>(stock_threshold_);
    }

private:
    // So many fit the budget.
    size_t fitting_ = kStockRoots;
    size_t fruitless_ = 0;
    size_t fruitless_arrays_ = 0;

    size_t stock_threshold_ = kStockRoots;
    size_t stock_roots_ = 0;
    size_t stock_collections_ = 0;
};

}  // namespace gcignore
