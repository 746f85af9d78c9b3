// How much of the heap a round traces. See lineage.h.
#pragma once

#include "gcignore/pacer/goals.h"

namespace gcignore {

enum class Reach : uint8_t {
    All,
    // And it settles what it finds alive, for the rounds that follow.
    AllAndSettle,
    // A short round: only what is not settled, and the witnesses.
    Unsettled,
};

// Orders short rounds while the heap grows by objects that stay alive.
class ReachRule {
public:
    Reach begin_round(Reason reason, const Reading& reading);
    void refuted();
    void round_ended(Reach reach, size_t bytes_freed);
    [[nodiscard]] bool was_fruitless() const { return was_fruitless_; }

private:
    // As the last round began.
    size_t memory_ = 0;
    size_t hidden_ = 0;
    size_t growth_ = 0;
    // As the last round that traced all began. 0 if it settled nothing.
    size_t settled_memory_ = 0;
    bool was_fruitless_ = true;
    int patience_ = 1;
    // So many rounds must pass before the next short one.
    int rest_ = 0;
};

}  // namespace gcignore
