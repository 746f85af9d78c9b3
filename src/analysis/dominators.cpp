#include "gcignore/analysis/dominators.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gcignore {
namespace {

// A node's place in a depth-first search. The outside has 0.
using Rank = uint32_t;

// The live part of a graph, by rank, with its edges reversed.
struct RankedGraph {
    std::vector<NodeId> nodes;
    std::vector<Rank> parents;
    std::vector<uint32_t> first_holder;
    std::vector<Rank> holders;
};

// The stack of the search is the chain of parents. Each node's `references` is reused to count the edges that
// have been followed, and its `elements` for its rank.
void rank_nodes(HeapGraph& graph, const std::vector<NodeId>& starts, RankedGraph& ranked) {
    for (HeapGraph::Node& node : graph.nodes) {
        node.references = node.elements = 0;
    }
    const auto enter = [&](NodeId node, Rank parent) {
        ranked.nodes.push_back(node);
        ranked.parents.push_back(parent);
        return graph.nodes[node].elements = static_cast<Rank>(ranked.nodes.size() - 1);
    };
    ranked.nodes.reserve(size_t{graph.size()} + 1);
    ranked.parents.reserve(size_t{graph.size()} + 1);
    ranked.nodes.push_back(kOutside);
    ranked.parents.push_back(0);
    for (const NodeId start : starts) {
        for (Rank rank = graph.nodes[start].elements == 0 ? enter(start, 0) : 0; rank != 0;) {
            const HeapGraph::Edges edges = graph.edges_of(ranked.nodes[rank]);
            uint32_t& followed = graph.nodes[ranked.nodes[rank]].references;
            const NodeId* next = std::find_if(edges.first + followed, edges.last, [&](NodeId target) {
                return graph.nodes[target].elements == 0;
            });
            followed = static_cast<uint32_t>(next - edges.first);
            rank = next != edges.last ? enter(*next, rank) : ranked.parents[rank];
        }
    }
}

// The edge from a node's parent is left out, as `parents` has it.
RankedGraph rank_graph(HeapGraph& graph, const std::vector<NodeId>& starts) {
    RankedGraph ranked;
    rank_nodes(graph, starts, ranked);
    const auto for_each_edge = [&](auto visit) {
        const auto consider = [&](Rank from, NodeId target) {
            if (const Rank to = graph.nodes[target].elements; ranked.parents[to] != from) {
                visit(from, to);
            }
        };
        for (const NodeId start : starts) {
            consider(0, start);
        }
        for (NodeId node = 0; node < graph.size(); ++node) {
            if (const Rank from = graph.nodes[node].elements; from != 0) {
                for (const NodeId target : graph.edges_of(node)) {
                    consider(from, target);
                }
            }
        }
    };
    std::vector<uint32_t>& first = ranked.first_holder;
    first.resize(ranked.nodes.size() + 1);
    for_each_edge([&](Rank /*from*/, Rank to) { ++first[to]; });
    std::partial_sum(first.begin(), first.end(), first.begin());
    ranked.holders.resize(first.back());
    for_each_edge([&](Rank from, Rank to) { ranked.holders[--first[to]] = from; });
    return ranked;
}

// Lengauer and Tarjan's algorithm, with path compression. It takes the nodes by falling rank, and those that
// it has taken form a forest.
class DominatorSearch {
public:
    explicit DominatorSearch(RankedGraph& graph)
        : graph_(graph),
          ancestors_(std::move(graph.parents)),
          semi_(ancestors_.size()),
          best_(ancestors_.size()),
          dominators_(ancestors_.size()) {}

    std::vector<Rank> run() && {
        for (Rank node = static_cast<Rank>(ancestors_.size()) - 1; node > 0; --node) {
            empty_bucket(node);
            Rank semi = ancestors_[node];
            for (uint32_t edge = graph_.first_holder[node]; edge < graph_.first_holder[node + 1]; ++edge) {
                const Rank holder = graph_.holders[edge];
                semi = std::min(semi, holder <= node ? holder : semi_[best_above(holder, node)]);
            }
            semi_[node] = semi;
            best_[node] = node;
            dominators_[node] = std::exchange(best_[semi], node);
        }
        empty_bucket(0);
        for (Rank node = 1; node < ancestors_.size(); ++node) {
            if (dominators_[node] != semi_[node]) {
                dominators_[node] = dominators_[dominators_[node]];
            }
        }
        return std::move(dominators_);
    }

private:
    // Until a node is taken, its `best_` heads the list of those whose semidominator it is, and their
    // `dominators_` link that list.
    void empty_bucket(Rank semi) {
        for (Rank node = best_[semi]; node != 0;) {
            const Rank best = best_above(node, semi);
            node = std::exchange(dominators_[node], semi_[best] < semi ? best : semi);
        }
    }

    // Of `node` and its ancestors of a rank above `limit`, the one with the least semidominator.
    Rank best_above(Rank node, Rank limit) {
        for (Rank next = node; ancestors_[next] > limit; next = ancestors_[next]) {
            path_.push_back(next);
        }
        for (; !path_.empty(); path_.pop_back()) {
            const Rank lower = path_.back();
            const Rank upper = ancestors_[lower];
            best_[lower] = semi_[best_[upper]] < semi_[best_[lower]] ? best_[upper] : best_[lower];
            ancestors_[lower] = ancestors_[upper];
        }
        return best_[node];
    }

    const RankedGraph& graph_;
    std::vector<Rank> ancestors_;
    std::vector<Rank> semi_;
    std::vector<Rank> best_;
    std::vector<Rank> dominators_;
    std::vector<Rank> path_;
};

}  // namespace

std::vector<NodeId> find_held_from_outside(const HeapGraph& graph) {
    std::vector<uint32_t> explained(graph.size());
    for (const NodeId target : graph.edges) {
        ++explained[target];
    }
    std::vector<NodeId> held;
    for (NodeId node = 0; node < graph.size(); ++node) {
        if (graph.nodes[node].references > explained[node]) {
            held.push_back(node);
        }
    }
    return held;
}

std::vector<NodeId> find_dominators(HeapGraph graph, const std::vector<NodeId>& held_from_outside) {
    const NodeId size = graph.size();
    RankedGraph ranked = rank_graph(graph, held_from_outside);
    graph = {};
    const std::vector<Rank> by_rank = DominatorSearch(ranked).run();
    std::vector<NodeId> dominators(size, kNone);
    for (Rank rank = 1; rank < by_rank.size(); ++rank) {
        dominators[ranked.nodes[rank]] = ranked.nodes[by_rank[rank]];
    }
    return dominators;
}

}  // namespace gcignore
