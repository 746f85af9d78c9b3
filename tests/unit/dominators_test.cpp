#include "gcignore/analysis/dominators.h"

#include <gtest/gtest.h>

#include <random>

namespace gcignore {
namespace {

HeapGraph graph_of(const std::vector<std::vector<NodeId>>& targets) {
    HeapGraph graph;
    for (const std::vector<NodeId>& edges : targets) {
        graph.nodes.push_back({static_cast<uint32_t>(graph.edges.size())});
        graph.edges.insert(graph.edges.end(), edges.begin(), edges.end());
    }
    return graph;
}

std::vector<bool> reached_without(const HeapGraph& graph, std::vector<NodeId> pending, NodeId gone) {
    std::vector<bool> reached(graph.size());
    while (!pending.empty()) {
        const NodeId node = pending.back();
        pending.pop_back();
        if (node != gone && !reached[node]) {
            reached[node] = true;
            pending.insert(pending.end(), graph.edges_of(node).begin(), graph.edges_of(node).end());
        }
    }
    return reached;
}

TEST(Dominators, ANodeDominatesExactlyWhatWouldGoWithIt) {
    for (uint32_t seed = 0; seed < 500; ++seed) {
        std::mt19937 random(seed);
        const auto size = static_cast<NodeId>(1 + random() % 40);
        const auto any = [&] { return static_cast<NodeId>(random() % size); };
        std::vector<std::vector<NodeId>> targets(size);
        for (size_t edges = size * (2 + seed % 5) / 2; edges > 0; --edges) {
            targets[any()].push_back(any());
        }
        const HeapGraph graph = graph_of(targets);
        const std::vector<NodeId> roots =
            seed % 2 == 0 ? std::vector{any()} : std::vector{any(), any(), any()};
        const std::vector<NodeId> dominators = find_dominators(graph, roots);
        const std::vector<bool> alive = reached_without(graph, roots, kNone);
        for (NodeId gone = 0; gone < size; ++gone) {
            ASSERT_EQ(dominators[gone] != kNone, alive[gone]) << seed;
            const std::vector<bool> left = reached_without(graph, roots, gone);
            for (NodeId node = 0; node < size; ++node) {
                NodeId above = node;
                while (above < size && above != gone) {
                    above = dominators[above];
                }
                ASSERT_TRUE(!alive[node] || (above == gone) == !left[node]) << seed;
            }
        }
    }
}

// A search that recursed, or that climbed the chain once for each leaf, would not finish.
TEST(Dominators, ALongChainMayEndInManyLeavesThatTheRootHoldsToo) {
    constexpr NodeId kLength = 200'000;
    std::vector<std::vector<NodeId>> targets(size_t{2} * kLength);
    for (NodeId node = 0; node + 1 < kLength; ++node) {
        targets[node].push_back(node + 1);
    }
    for (NodeId leaf = kLength; leaf < 2 * kLength; ++leaf) {
        targets[kLength - 1].push_back(leaf);
        targets[0].push_back(leaf);
    }
    const std::vector<NodeId> dominators = find_dominators(graph_of(targets), {0});
    EXPECT_EQ(dominators[0], kOutside);
    EXPECT_EQ(dominators[kLength - 1], kLength - 2);
    EXPECT_EQ(std::count(dominators.begin(), dominators.end(), 0), kLength + 1);
}

}  // namespace
}  // namespace gcignore
