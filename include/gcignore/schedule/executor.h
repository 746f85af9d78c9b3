// Carries out the pacer's actions on the real heap.
#pragma once

#include "gcignore/collect/exact.h"
#include "gcignore/collect/freezing.h"
#include "gcignore/pacer/sample.h"

namespace gcignore {

// The parts below, as api/parts.h has put them together.
struct Machinery {
    Hider& hider;
    Pins& pins;
    Padding& padding;
    Census& census;
    BigArrays& big_arrays;
    Collector& collector;
    FullCollection& full;
    ExactCollections& exact;
    Freezer& freezer;
};

// Automatic mode never sees through what the script has ignored. step() outside it does.
inline Hiding strongest_seen_through(bool is_automatic) {
    return is_automatic ? Hiding::Frozen : Hiding::Ignored;
}

// Collections run destructors, which may call anything.
Outcome execute(const Machinery& parts, const Action& action, const Turn& turn, bool is_automatic);

}  // namespace gcignore
