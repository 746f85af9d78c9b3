// Heaps for the tests of the graph work, and slow but plain answers about them.
#pragma once

#include <algorithm>
#include <random>
#include <set>

#include "gcignore/analysis/heap_graph.h"

namespace gcignore {

using NodeSet = std::set<NodeId>;
using ClassSet = std::set<ClassId>;

class HeapBuilder {
public:
    ClassId add_class(ClassId parent = kNone, bool can_hide = true) {
        const auto id = static_cast<ClassId>(graph_.classes.size());
        graph_.classes.push_back({parent, parent == kNone ? id : graph_.classes[parent].family, can_hide});
        return id;
    }

    // An array if `type` is kNone.
    NodeId add(ClassId type, uint32_t elements = 0) {
        graph_.nodes.push_back({0, 0, elements, type});
        targets_.emplace_back();
        return graph_.size() - 1;
    }

    void link(NodeId holder, NodeId target) {
        targets_[holder].push_back(target);
        keep(target);
    }

    NodeId add_entry(NodeId map, NodeId key, NodeId value) {
        const NodeId entry = add(kNone);
        graph_.nodes[entry].is_entry = true;
        for (const NodeId holder : {map, key}) {
            graph_.nodes[holder].has_entries = true;
            targets_[holder].insert(targets_[holder].begin(), entry);
            keep(entry);
        }
        link(entry, value);
        return entry;
    }

    // As a variable does.
    void keep(NodeId node) { ++graph_.nodes[node].references; }
    void hide(NodeId node) { graph_.nodes[node].hidden = true; }
    void root(NodeId node) { graph_.roots.push_back(node); }
    void make_big(NodeId array, ClassId holder) { graph_.nodes[array].holder = holder; }

    [[nodiscard]] HeapGraph build() const {
        HeapGraph graph = graph_;
        for (NodeId node = 0; node < graph.size(); ++node) {
            graph.nodes[node].first_edge = static_cast<uint32_t>(graph.edges.size());
            graph.edges.insert(graph.edges.end(), targets_[node].begin(), targets_[node].end());
        }
        return graph;
    }

private:
    HeapGraph graph_;
    std::vector<std::vector<NodeId>> targets_;
};

constexpr uint32_t kSeeds = 400;

// Up to 30 objects and arrays, from sparse to dense.
inline HeapGraph random_heap(uint32_t seed, bool with_entries = true) {
    std::mt19937 random(seed);
    const auto below = [&](size_t limit) { return static_cast<uint32_t>(random() % limit); };
    HeapBuilder heap;
    const uint32_t classes = 1 + below(8);
    for (ClassId type = 0; type < classes; ++type) {
        const ClassId parent = type > 0 && below(2) == 0 ? below(type) : kNone;
        heap.add_class(parent, below(6) != 0);
    }
    const uint32_t size = 1 + below(30);
    std::vector<NodeId> objects;
    for (NodeId node = 0; node < size; ++node) {
        const bool is_object = node == 0 || below(5) != 0;
        const ClassId type = is_object ? below(classes) : kNone;
        heap.add(type, below(3) == 0 ? below(50) : 0);
        if (is_object) {
            objects.push_back(node);
        }
        if (is_object && below(5) == 0) {
            heap.hide(node);
        }
        if (below(8) == 0) {
            heap.keep(node);
        }
        if (below(4) == 0) {
            heap.root(node);
        }
        if (!is_object && below(2) == 0) {
            heap.make_big(node, below(classes));
        }
    }
    for (uint32_t left = size / 2 + below(size_t{2} * size); left > 0; --left) {
        const NodeId holder = below(size);
        heap.link(holder, below(size));
    }
    for (uint32_t left = with_entries ? below(6) : 0; left > 0; --left) {
        const NodeId map = objects[below(objects.size())];
        const NodeId key = objects[below(objects.size())];
        heap.add_entry(map, key, below(size));
    }
    return heap.build();
}

// Node 0 is a root and leads through all the others, which are of its class. Nothing keeps it.
inline HeapGraph chain_heap(NodeId length, bool is_ring) {
    HeapGraph graph;
    graph.classes.push_back({kNone, 0, true});
    graph.roots.push_back(0);
    for (NodeId node = 0; node < length; ++node) {
        graph.nodes.push_back({node, node > 0 || is_ring ? 1U : 0U, 0, 0});
        if (node + 1 < length || is_ring) {
            graph.edges.push_back((node + 1) % length);
        }
    }
    return graph;
}

// Calls `visit` with the holder and the target of each edge, over and over until `nodes` stops growing.
template <typename Visit>
void until_settled(const HeapGraph& graph, const NodeSet& nodes, Visit visit) {
    for (size_t before = SIZE_MAX; before != nodes.size();) {
        before = nodes.size();
        for (NodeId holder = 0; holder < graph.size(); ++holder) {
            for (const NodeId target : graph.edges_of(holder)) {
                visit(holder, target);
            }
        }
    }
}

// What a collection reaches if the classes in `frozen` are hidden too.
inline NodeSet reached_by_collection(const HeapGraph& graph, const ClassSet& frozen = {}) {
    NodeSet reached;
    for (const NodeId root : graph.roots) {
        if (frozen.count(graph.nodes[root].type) == 0) {
            reached.insert(root);
        }
    }
    until_settled(graph, reached, [&](NodeId holder, NodeId target) {
        const bool is_open = !graph.nodes[holder].hidden && frozen.count(graph.nodes[holder].cover()) == 0;
        if (reached.count(holder) > 0 && (is_open || graph.nodes[target].is_entry)) {
            reached.insert(target);
        }
    });
    return reached;
}

inline size_t count_visits(const HeapGraph& graph, const ClassSet& frozen = {}) {
    size_t visits = 0;
    for (const NodeId id : reached_by_collection(graph, frozen)) {
        const HeapGraph::Node& node = graph.nodes[id];
        visits += node.type != kNone ? 1 : 0;
        visits += node.hidden || frozen.count(node.cover()) > 0 ? 0 : node.elements;
    }
    return visits;
}

// Whether a collection can take this way from a root.
inline bool is_route(const HeapGraph& graph, const std::vector<NodeId>& path) {
    const auto starts = [&](NodeId root) { return root == path.front(); };
    const auto is_broken = [&](NodeId holder, NodeId target) {
        const HeapGraph::Edges edges = graph.edges_of(holder);
        return std::count(edges.begin(), edges.end(), target) == 0 ||
               (graph.nodes[holder].hidden && !graph.nodes[target].is_entry);
    };
    return !path.empty() && std::any_of(graph.roots.begin(), graph.roots.end(), starts) &&
           std::adjacent_find(path.begin(), path.end(), is_broken) == path.end();
}

}  // namespace gcignore
