// At how many roots a young collection is due, and whether a freeze goes in its place.
#pragma once

#include "gcignore/pacer/account.h"
#include "gcignore/support/settings.h"

namespace gcignore {

class Nursery {
public:
    explicit Nursery(const Settings& settings) : settings_(&settings) {}

    [[nodiscard]] bool is_full(const Turn& turn, const Sample& sample) const;
    [[nodiscard]] bool freezes_first(const Turn& turn, const Sample& sample) const;

    // At so many roots the buffer is to overflow. SIZE_MAX leaves that to PHP's own threshold.
    [[nodiscard]] size_t roots_due(const Sample& sample) const;
    // What that threshold must be raised to. It is no higher than need be, since blanks must fill the rest.
    [[nodiscard]] size_t least_threshold(size_t roots) const {
        return defers_ ? roots + kStockRoots : size();
    }

    // Whether live arrays are left in the buffer for a trace to prune, and whether it is time for that.
    [[nodiscard]] bool defers() const { return defers_; }
    [[nodiscard]] bool has_deferred_enough(const Sample& sample) const;

    // Whether collections free enough, but take so long that they are to be made smaller than PHP's.
    [[nodiscard]] bool is_cut() const { return fitting_ < kStockRoots && fruitless_ == 0; }
    [[nodiscard]] double stock_collections() const { return account_.stock_collections(); }

    // After a young collection of the pacer's own, to size the next.
    void resize(const Turn& turn, const Collection& young, const Sample& sample);
    // After any. Returns whether to freeze its survivors.
    bool collected(const Collection& young, const Sample& sample);
    // `is_growing`: the last full collection has freed little.
    void froze(const Turn& turn, const Sample& sample, bool is_growing);
    // So many roots have left the buffer, in any way.
    void passed(size_t roots, const Sample& sample);
    void full_collection_ended(const FullResult& full);
    [[nodiscard]] bool thaws_after(const FullResult& full, const Sample& sample) const;
    void stop_deferring() { defers_ = false; }
    void forget_fruitless() { fruitless_ = fruitless_arrays_ = 0; }

private:
    [[nodiscard]] size_t size() const;

    const Settings* settings_;
    Account account_;
    // So many roots fit the budget.
    size_t fitting_ = kStockRoots;
    // The roots that were scanned since a collection last freed anything to speak of, and those of them that
    // were no objects.
    size_t fruitless_ = 0;
    size_t fruitless_arrays_ = 0;
    // What the last freeze has left in the buffer, and what the last trace took out.
    size_t roots_left_ = 0;
    size_t roots_pruned_ = 0;
    bool defers_ = false;
};

}  // namespace gcignore
