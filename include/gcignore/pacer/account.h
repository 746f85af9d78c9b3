// Whether freezing pays. All amounts are in scans: what PHP's collector spends on one live object.
#pragma once

#include "gcignore/pacer/action.h"
#include "gcignore/pacer/sample.h"

namespace gcignore {

class Account {
public:
    // After a young collection. Returns whether to freeze its survivors.
    bool collected(const Collection& young, const Sample& sample);

    // Whether to freeze the new objects in place of the next young collection.
    [[nodiscard]] bool expects_survivors() const { return unscanned_freezes_ > 0; }

    // Whether a few roots may lead to very many new objects, however cheap collections have been.
    [[nodiscard]] bool fears_long_scan(const Sample& sample) const;

    void froze() { unscanned_freezes_ = std::max(unscanned_freezes_ - 1, 0); }
    // The next young collection is to take place.
    void doubt_survivors() { unscanned_freezes_ = 0; }

    void full_collection_ended(const FullResult& full);

    // So many roots have left the buffer. The two below tell what gc_adjust_threshold would have made of
    // them.
    void passed(size_t roots, bool are_fruitless);
    [[nodiscard]] size_t stock_threshold() const { return stock_threshold_; }
    [[nodiscard]] double stock_collections() const {
        return static_cast<double>(stock_collections_) +
               static_cast<double>(stock_roots_) / static_cast<double>(stock_threshold_);
    }

    [[nodiscard]] bool is_backed_off() const { return backoff_ > 1; }

private:
    // Multiplies all the waste that it takes to bring about a freeze.
    double backoff_ = 1;
    // The share of its earlier survivors that a collection scanned again, when that was last worth a freeze.
    double reach_ = 0;
    int unscanned_freezes_ = 0;
    // After the last young collection.
    size_t memory_ = 0;
    size_t stock_threshold_ = kStockRoots;
    size_t stock_roots_ = 0;
    size_t stock_collections_ = 0;
};

}  // namespace gcignore
