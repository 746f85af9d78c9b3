// Whether freezing pays. All amounts are in scans: what PHP's collector spends on one live object.
#pragma once

#include "gcignore/pacer/pause.h"
#include "gcignore/pacer/sample.h"

namespace gcignore {

class Account {
public:
    // After a young collection. Returns whether to freeze its survivors.
    bool collected(const Collection& young, const Sample& sample);

    // Whether to freeze the new objects in place of the next young collection.
    [[nodiscard]] bool expects_survivors() const { return unscanned_freezes_ > 0; }

    // Whether so many are new that to scan them would be a long pause, however cheap collections have been.
    [[nodiscard]] bool fears_long_scan(const Sample& sample) const;

    void froze_unscanned() { unscanned_freezes_ = std::max(unscanned_freezes_ - 1, 0); }

    // After a full collection, which freed little if the heap `only_grew`. `died` frozen objects had been
    // spared `spared` scans in all, and it traced `traced` others to find them.
    void full_collection_ended(bool only_grew, size_t died, double spared, size_t traced);

    [[nodiscard]] bool is_growing() const { return is_growing_; }

private:
    // How often the visible objects must have been scanned again, on average, before they are frozen.
    double backoff_ = 1;
    int unscanned_freezes_ = 0;
    bool is_growing_ = true;
};

}  // namespace gcignore
