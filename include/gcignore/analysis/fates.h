// What becomes of each node of a heap. These see through hidden objects, and throw std::bad_alloc.
#pragma once

#include "gcignore/analysis/heap_graph.h"
#include "gcignore/support/bitset.h"

namespace gcignore {

// The nodes that a full collection would leave.
Bitset find_alive(const HeapGraph& graph);

// The nodes that can reach themselves.
Bitset find_on_cycles(const HeapGraph& graph);

// A shortest path from a node back to itself. The node must be on a cycle.
std::vector<NodeId> find_cycle_through(const HeapGraph& graph, NodeId start);

// The most dead objects that references, taken in either direction, join without a live node in between.
size_t count_largest_dead_piece(const HeapGraph& graph, const Bitset& alive);

struct LeakedNode {
    NodeId node;
    // The class of the nearest hidden object on a dead cycle that holds the node.
    ClassId responsible;
};

// The dead nodes that no number of young collections would free.
std::vector<LeakedNode> find_leaks(const HeapGraph& graph, const Bitset& alive, const Bitset& on_cycles);

}  // namespace gcignore
