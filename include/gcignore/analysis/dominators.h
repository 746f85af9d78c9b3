// One node dominates another if every way from outside the heap to the other leads through it. So what a node
// dominates is what would be freed without it.
#pragma once

#include "gcignore/analysis/heap_graph.h"

namespace gcignore {

// Stands for all that holds nodes from outside the graph.
constexpr NodeId kOutside = kNone - 1;

// For each node its nearest dominator, or kOutside, or kNone if it is dead. A node is held from outside if
// edges do not explain its reference count. The graph is freed on the way, to make room. Throws
// std::bad_alloc.
std::vector<NodeId> find_dominators(HeapGraph graph, const std::vector<NodeId>& held_from_outside);

std::vector<NodeId> find_held_from_outside(const HeapGraph& graph);

}  // namespace gcignore
