// Weighs the dead part of a snapshot.
#pragma once

#include "gcignore/analysis/findings.h"
#include "gcignore/analysis/snapshot.h"

namespace gcignore {

// `limit` bounds the list of classes. Throws std::bad_alloc.
Findings::Garbage weigh_garbage(const Snapshot& snapshot, const Bitset& alive, const Bitset& on_cycles,
                                size_t limit);

}  // namespace gcignore
