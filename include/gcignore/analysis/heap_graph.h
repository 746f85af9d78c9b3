// The heap as the cycle collector sees it.
//
// A node is an object, or an array or reference that is shared or is a root. Any other array or reference
// is part of the one node that holds it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace gcignore {

using NodeId = uint32_t;
using ClassId = uint32_t;

constexpr uint32_t kNone = std::numeric_limits<uint32_t>::max();

struct HeapGraph {
    struct Node {
        // The edges end where those of the next node begin.
        uint32_t first_edge = 0;
        // The reference count. What edges do not explain comes from outside, and keeps the node alive.
        uint32_t references = 0;
        // Array elements that a collection reads when it looks into the node.
        uint32_t elements = 0;
        // kNone unless the node is an object.
        ClassId type = kNone;
        // For a big array: a class that holds it. Collections skip the array once that class is hidden.
        ClassId holder = kNone;
        // A hidden object, or a big array that collections skip.
        bool hidden = false;
        // A WeakMap entry, from PHP 8.3. The map and the key each have an edge to it, before their other
        // edges, and it is alive only if both are.
        bool is_entry = false;
        bool has_entries = false;

        // Hiding this class keeps collections out of the node.
        [[nodiscard]] ClassId cover() const { return type != kNone ? type : holder; }
    };

    struct Class {
        ClassId parent = kNone;
        // The topmost ancestor that the program defines, or the class itself.
        ClassId family = kNone;
        bool can_hide = false;
    };

    struct Edges {
        const NodeId* first;
        const NodeId* last;

        [[nodiscard]] const NodeId* begin() const { return first; }
        [[nodiscard]] const NodeId* end() const { return last; }
    };

    [[nodiscard]] NodeId size() const { return static_cast<NodeId>(nodes.size()); }

    [[nodiscard]] Edges edges_of(NodeId node) const {
        const size_t end = node + 1 < size() ? nodes[node + 1].first_edge : edges.size();
        return {edges.data() + nodes[node].first_edge, edges.data() + end};
    }

    // The edges that hiding the node does not hide.
    [[nodiscard]] Edges entries_of(NodeId node) const {
        if (!nodes[node].has_entries) {
            return {nullptr, nullptr};
        }
        const Edges all = edges_of(node);
        const NodeId* end = all.first;
        while (end != all.last && nodes[*end].is_entry) {
            ++end;
        }
        return {all.first, end};
    }

    std::vector<Node> nodes;
    std::vector<NodeId> edges;
    std::vector<Class> classes;
    std::vector<NodeId> roots;
};

}  // namespace gcignore
