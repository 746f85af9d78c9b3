// Carries out the policy: measures for it, and freezes, collects and thaws as it says.
#pragma once

#include <optional>

#include "gcignore/core/backstops.h"
#include "gcignore/engine/collections.h"

namespace gcignore {

struct Outcome {
    size_t freed = 0;
    // Why there was a full collection, if there was one.
    std::optional<Reason> full;
};

// A collection in automatic mode. `is_explicit`: the script called gc_collect_cycles().
Outcome take_turn(bool is_explicit);

// Tells the policy of a full collection that the script ran.
void note_explicit_full(const FullCollection& full);

// Restores what the policy froze, and forgets what it learnt.
void leave_automatic_mode();

}  // namespace gcignore
