#include "gcignore/analysis/fates.h"

#include <gtest/gtest.h>

#include "heaps.h"

namespace gcignore {
namespace {

NodeSet members(const HeapGraph& graph, const Bitset& set) {
    NodeSet nodes;
    for (NodeId node = 0; node < graph.size(); ++node) {
        if (set.contains(node)) {
            nodes.insert(node);
        }
    }
    return nodes;
}

std::vector<NodeId> holders_of(const HeapGraph& graph, NodeId node) {
    std::vector<NodeId> holders;
    for (NodeId holder = 0; holder < graph.size(); ++holder) {
        const HeapGraph::Edges edges = graph.edges_of(holder);
        holders.insert(holders.end(), std::count(edges.begin(), edges.end(), node), holder);
    }
    return holders;
}

// What a collection leaves that starts from every node and cannot see what the nodes in `opaque` hold.
NodeSet survivors(const HeapGraph& graph, const NodeSet& opaque = {}) {
    NodeSet kept;
    for (NodeId node = 0; node < graph.size(); ++node) {
        if (graph.nodes[node].references > holders_of(graph, node).size()) {
            kept.insert(node);
        }
    }
    const auto is_kept = [&](NodeId node) { return kept.count(node) > 0; };
    const auto holds = [&](NodeId holder, NodeId target) {
        if (!graph.nodes[target].is_entry) {
            return is_kept(holder) || opaque.count(holder) > 0;
        }
        const std::vector<NodeId> map_and_key = holders_of(graph, target);
        return std::all_of(map_and_key.begin(), map_and_key.end(), is_kept);
    };
    until_settled(graph, kept, [&](NodeId holder, NodeId target) {
        if (holds(holder, target)) {
            kept.insert(target);
        }
    });
    return kept;
}

// Runs young collections until one frees nothing, and gives what a full collection would then free.
NodeSet left_by_young_collections(const HeapGraph& graph) {
    NodeSet left;
    for (NodeId node = 0; node < graph.size(); ++node) {
        left.insert(node);
    }
    for (size_t before = SIZE_MAX; before != left.size();) {
        before = left.size();
        NodeSet hidden;
        std::copy_if(left.begin(), left.end(), std::inserter(hidden, hidden.end()),
                     [&](NodeId node) { return graph.nodes[node].hidden; });
        left = survivors(graph, hidden);
    }
    for (const NodeId node : survivors(graph)) {
        left.erase(node);
    }
    return left;
}

// By one edge or more.
NodeSet reached_from(const HeapGraph& graph, NodeId start) {
    NodeSet reached;
    until_settled(graph, reached, [&](NodeId holder, NodeId target) {
        if (holder == start || reached.count(holder) > 0) {
            reached.insert(target);
        }
    });
    return reached;
}

std::vector<LeakedNode> leaks_of(const HeapGraph& graph) {
    return find_leaks(graph, find_alive(graph), find_on_cycles(graph));
}

NodeSet leaked_nodes(const HeapGraph& graph) {
    NodeSet nodes;
    for (const LeakedNode& leak : leaks_of(graph)) {
        EXPECT_TRUE(nodes.insert(leak.node).second) << "listed twice: " << leak.node;
    }
    return nodes;
}

TEST(Fates, AnEmptyHeapHasNone) {
    EXPECT_TRUE(leaks_of({}).empty());
}

TEST(Fates, AliveIsWhatAFullCollectionLeaves) {
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed);
        ASSERT_EQ(members(graph, find_alive(graph)), survivors(graph)) << "seed " << seed;
    }
}

TEST(Fates, OnCyclesAreTheNodesThatReachThemselves) {
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed);
        const Bitset on_cycles = find_on_cycles(graph);
        for (NodeId node = 0; node < graph.size(); ++node) {
            ASSERT_EQ(on_cycles.contains(node), reached_from(graph, node).count(node) > 0) << "seed " << seed;
        }
    }
}

TEST(Fates, ACycleFollowsEdgesBackToItsStartAndMeetsNoNodeTwice) {
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed);
        for (const NodeId start : members(graph, find_on_cycles(graph))) {
            const std::vector<NodeId> cycle = find_cycle_through(graph, start);
            ASSERT_TRUE(cycle.front() == start && cycle.back() == start) << "seed " << seed;
            ASSERT_EQ(NodeSet(cycle.begin(), cycle.end()).size() + 1, cycle.size()) << "seed " << seed;
            for (size_t index = 1; index < cycle.size(); ++index) {
                const HeapGraph::Edges edges = graph.edges_of(cycle[index - 1]);
                ASSERT_NE(std::find(edges.begin(), edges.end(), cycle[index]), edges.end())
                    << "seed " << seed;
            }
        }
    }
}

TEST(Fates, DeadPiecesAreJoinedByADeadArrayButNotByALiveObject) {
    for (const bool shares_array : {false, true}) {
        HeapBuilder heap;
        const ClassId type = heap.add_class();
        const NodeId shared = heap.add(shares_array ? kNone : type);
        if (!shares_array) {
            heap.keep(shared);
        }
        for (int pair = 0; pair < 3; ++pair) {
            const NodeId parent = heap.add(type);
            const NodeId child = heap.add(type);
            heap.link(parent, child);
            heap.link(child, parent);
            heap.link(child, shared);
        }
        const HeapGraph graph = heap.build();
        EXPECT_EQ(count_largest_dead_piece(graph, find_alive(graph)), shares_array ? 6U : 2U);
    }
}

TEST(Fates, LeaksAreWhatYoungCollectionsLeave) {
    size_t leaking = 0;
    for (uint32_t seed = 0; seed < 2 * kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed, false);
        const NodeSet expected = left_by_young_collections(graph);
        ASSERT_EQ(leaked_nodes(graph), expected) << "seed " << seed;
        leaking += expected.empty() ? 0 : 1;
    }
    EXPECT_GT(leaking, kSeeds / 8);
}

// Whether a young collection frees a hidden cycle through an entry depends on a root leading to it.
TEST(Fates, WithEntriesLeaksAreDeadAndIncludeAllThatYoungCollectionsMustLeave) {
    for (uint32_t seed = 0; seed < 2 * kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed);
        const NodeSet leaked = leaked_nodes(graph);
        for (const NodeId node : left_by_young_collections(graph)) {
            ASSERT_EQ(leaked.count(node), 1U) << "seed " << seed;
        }
        for (const NodeId node : survivors(graph)) {
            ASSERT_EQ(leaked.count(node), 0U) << "seed " << seed;
        }
    }
}

TEST(Fates, TheResponsibleClassHasAHiddenObjectOnADeadCycleThatHoldsTheLeak) {
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed);
        const NodeSet alive = survivors(graph);
        std::set<std::pair<NodeId, ClassId>> possible;
        for (NodeId node = 0; node < graph.size(); ++node) {
            const NodeSet held = graph.nodes[node].hidden ? reached_from(graph, node) : NodeSet();
            if (held.count(node) > 0 && alive.count(node) == 0) {
                for (const NodeId target : held) {
                    possible.emplace(target, graph.nodes[node].type);
                }
            }
        }
        for (const auto [node, responsible] : leaks_of(graph)) {
            ASSERT_EQ(possible.count({node, responsible}), 1U) << "seed " << seed;
        }
    }
}

TEST(Fates, TheNearestHiddenCycleIsResponsible) {
    HeapBuilder heap;
    const ClassId near_class = heap.add_class();
    const NodeId far = heap.add(heap.add_class());
    const NodeId near = heap.add(near_class);
    const NodeId held = heap.add(heap.add_class());
    for (const NodeId node : {far, near}) {
        heap.hide(node);
        heap.link(node, node);
    }
    heap.link(far, near);
    heap.link(near, held);

    const std::vector<LeakedNode> leaks = leaks_of(heap.build());
    ASSERT_EQ(leaks.size(), 3U);
    EXPECT_EQ(leaks.back().node, held);
    EXPECT_EQ(leaks.back().responsible, near_class);
}

TEST(Fates, AValueLeaksWithItsKeyButNotWithAKeyThatIsPlainGarbage) {
    for (const bool hides_key : {false, true}) {
        HeapBuilder heap;
        const ClassId type = heap.add_class();
        const NodeId map = heap.add(type);
        const NodeId key = heap.add(type);
        const NodeId value = heap.add(type);
        const NodeId entry = heap.add_entry(map, key, value);
        heap.keep(map);
        heap.link(key, key);
        if (hides_key) {
            heap.hide(key);
        }
        EXPECT_EQ(leaked_nodes(heap.build()), hides_key ? NodeSet({key, entry, value}) : NodeSet());
    }
}

TEST(Fates, AMillionDeep) {
    constexpr NodeId kLength = 1'000'000;
    HeapGraph ring = chain_heap(kLength, true);
    ring.nodes[kLength / 2].hidden = true;
    EXPECT_EQ(leaks_of(ring).size(), kLength);

    HeapGraph chain = chain_heap(kLength, false);
    chain.nodes[0].references = 1;
    EXPECT_TRUE(find_alive(chain).contains(kLength - 1));
    EXPECT_TRUE(members(chain, find_on_cycles(chain)).empty());
}

}  // namespace
}  // namespace gcignore
