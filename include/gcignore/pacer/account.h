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

    void froze_unscanned() { unscanned_freezes_ = std::max(unscanned_freezes_ - 1, 0); }

    // After a full collection, which freed little if the heap `only_grew`. It traced so many live objects to
    // find the dead.
    void full_collection_ended(bool only_grew, const Outcome& total, size_t traced);

    [[nodiscard]] bool is_backed_off() const { return backoff_ > 1; }
    [[nodiscard]] bool is_growing() const { return is_growing_; }

private:
    // Multiplies all the waste that it takes to bring about a freeze.
    double backoff_ = 1;
    // The share of its earlier survivors that a collection scanned again, when that was last worth a freeze.
    double reach_ = 0;
    int unscanned_freezes_ = 0;
    bool is_growing_ = true;
};

}  // namespace gcignore
