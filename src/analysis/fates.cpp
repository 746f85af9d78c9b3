#include "gcignore/analysis/fates.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gcignore {
namespace {

// Marks the nodes that are held by marked ones.
class Keeper {
public:
    Keeper(const HeapGraph& graph, Bitset kept) : graph_(graph), kept_(std::move(kept)) {
        kept_.make_room(graph.size());
        held_once_.make_room(graph.size());
    }

    // Both return whether the node is newly kept.
    bool keep(NodeId node) { return kept_.insert(node); }
    bool hold(NodeId node) {
        return !kept_.contains(node) && !(graph_.nodes[node].is_entry && held_once_.insert(node)) &&
               keep(node);
    }

    [[nodiscard]] const Bitset& kept() const { return kept_; }

private:
    const HeapGraph& graph_;
    Bitset kept_;
    Bitset held_once_;
};

// Gabow's path-based search for strongly connected components, with its own call stack.
class CycleFinder {
public:
    explicit CycleFinder(const HeapGraph& graph) : graph_(graph), depths_(graph.size(), kUnseen) {
        on_cycles_.make_room(graph.size());
    }

    Bitset run() && {
        for (NodeId start = 0; start < graph_.size(); ++start) {
            if (depths_[start] == kUnseen) {
                enter(start);
            }
            while (!calls_.empty()) {
                step();
            }
        }
        return std::move(on_cycles_);
    }

private:
    static constexpr uint32_t kUnseen = 0;
    static constexpr uint32_t kDone = kNone;

    struct Call {
        NodeId node;
        uint32_t next_edge;
    };

    void enter(NodeId node) {
        open_.push_back(node);
        depths_[node] = static_cast<uint32_t>(open_.size());
        component_starts_.push_back(depths_[node]);
        calls_.push_back({node, 0});
    }

    void step() {
        const NodeId node = calls_.back().node;
        const HeapGraph::Edges edges = graph_.edges_of(node);
        for (const NodeId* edge = edges.first + calls_.back().next_edge; edge != edges.last; ++edge) {
            const uint32_t depth = depths_[*edge];
            if (depth == kUnseen) {
                calls_.back().next_edge = static_cast<uint32_t>(edge - edges.first) + 1;
                enter(*edge);
                return;
            }
            if (*edge == node) {
                on_cycles_.insert(node);
            }
            while (component_starts_.back() > depth) {
                component_starts_.pop_back();
            }
        }
        leave(node);
    }

    void leave(NodeId node) {
        calls_.pop_back();
        const uint32_t depth = depths_[node];
        if (component_starts_.back() != depth) {
            return;
        }
        component_starts_.pop_back();
        const bool several = open_.size() > depth;
        for (; open_.size() >= depth; open_.pop_back()) {
            depths_[open_.back()] = kDone;
            if (several) {
                on_cycles_.insert(open_.back());
            }
        }
    }

    const HeapGraph& graph_;
    // A node's place in `open_`, from 1, while it is there.
    std::vector<uint32_t> depths_;
    std::vector<NodeId> open_;
    std::vector<uint32_t> component_starts_;
    std::vector<Call> calls_;
    Bitset on_cycles_;
};

}  // namespace

Bitset find_alive(const HeapGraph& graph) {
    Keeper keeper(graph, {});
    std::vector<NodeId> queue;
    queue.reserve(graph.size());
    {
        std::vector<uint32_t> explained(graph.size());
        for (const NodeId target : graph.edges) {
            ++explained[target];
        }
        for (NodeId node = 0; node < graph.size(); ++node) {
            if (graph.nodes[node].references > explained[node] && keeper.keep(node)) {
                queue.push_back(node);
            }
        }
    }
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const NodeId target : graph.edges_of(queue[next])) {
            if (keeper.hold(target)) {
                queue.push_back(target);
            }
        }
    }
    return keeper.kept();
}

Bitset find_on_cycles(const HeapGraph& graph) {
    return CycleFinder(graph).run();
}

std::vector<NodeId> find_cycle_through(const HeapGraph& graph, NodeId start) {
    std::vector<NodeId> parents(graph.size(), kNone);
    std::vector<NodeId> queue = {start};
    for (size_t next = 0; parents[start] == kNone; ++next) {
        const NodeId node = queue[next];
        for (const NodeId target : graph.edges_of(node)) {
            if (parents[target] == kNone) {
                parents[target] = node;
                queue.push_back(target);
            }
        }
    }
    std::vector<NodeId> cycle = {start};
    do {
        cycle.push_back(parents[cycle.back()]);
    } while (cycle.back() != start);
    std::reverse(cycle.begin(), cycle.end());
    return cycle;
}

// Union and find, with path halving.
size_t count_largest_dead_piece(const HeapGraph& graph, const Bitset& alive) {
    std::vector<NodeId> leaders(graph.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&leaders](NodeId node) {
        while (leaders[node] != node) {
            leaders[node] = leaders[leaders[node]];
            node = leaders[node];
        }
        return node;
    };
    for (NodeId node = 0; node < graph.size(); ++node) {
        for (const NodeId target : alive.contains(node) ? HeapGraph::Edges() : graph.edges_of(node)) {
            if (!alive.contains(target)) {
                const NodeId leader = leader_of(target);
                leaders[leader_of(node)] = leader;
            }
        }
    }
    std::vector<uint32_t> objects(graph.size());
    size_t largest = 0;
    for (NodeId node = 0; node < graph.size(); ++node) {
        if (!alive.contains(node) && graph.nodes[node].type != kNone) {
            largest = std::max<size_t>(largest, ++objects[leader_of(node)]);
        }
    }
    return largest;
}

// What a hidden object holds looks alive. So a dead cycle through one stays, with all that hangs from it,
// while a hidden object on no cycle goes when its holders do.
std::vector<LeakedNode> find_leaks(const HeapGraph& graph, const Bitset& alive, const Bitset& on_cycles) {
    Keeper keeper(graph, alive);
    std::vector<LeakedNode> leaks;
    for (NodeId node = 0; node < graph.size(); ++node) {
        if (alive.contains(node)) {
            for (const NodeId entry : graph.entries_of(node)) {
                keeper.hold(entry);
            }
        } else if (graph.nodes[node].hidden && on_cycles.contains(node) && keeper.keep(node)) {
            leaks.push_back({node, graph.nodes[node].type});
        }
    }
    for (size_t next = 0; next < leaks.size(); ++next) {
        const LeakedNode holder = leaks[next];
        for (const NodeId target : graph.edges_of(holder.node)) {
            if (keeper.hold(target)) {
                leaks.push_back({target, holder.responsible});
            }
        }
    }
    return leaks;
}

}  // namespace gcignore
