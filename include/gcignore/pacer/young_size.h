// After how many roots a young collection is due.
#pragma once

#include "gcignore/pacer/pause.h"
#include "gcignore/pacer/sample.h"

namespace gcignore {

class YoungSize {
public:
    // SIZE_MAX leaves it to PHP's own threshold.
    [[nodiscard]] size_t roots(const Sample& sample) const;

    // What PHP's threshold should be, unless it is left to PHP.
    [[nodiscard]] size_t threshold() const;

    void collected(const Collection& young, const Sample& sample, Seconds budget);

private:
    // So many fit the budget.
    size_t fitting_ = kStockRoots;
    // Roots that were scanned since a collection last freed anything to speak of.
    size_t fruitless_ = 0;
};

}  // namespace gcignore
