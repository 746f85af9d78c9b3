// Chooses the classes to hide. A class whose instances are mostly garbage is never chosen.
#pragma once

#include "gcignore/analysis/heap_graph.h"
#include "gcignore/support/bitset.h"

namespace gcignore {

struct PlanStep {
    // With its subclasses, as freeze() takes it.
    ClassId type = kNone;
    size_t count = 0;
    // Visits avoided on top of the steps before.
    size_t saves = 0;
    bool in_cycles = false;
    // From a root to an instance.
    std::vector<NodeId> path;
};

struct Plan {
    size_t scan = 0;
    std::vector<PlanStep> steps;
};

// Throws std::bad_alloc.
Plan make_plan(const HeapGraph& graph, const Bitset& alive, const Bitset& on_cycles, size_t most_steps);

}  // namespace gcignore
