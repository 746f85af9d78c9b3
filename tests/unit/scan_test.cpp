#include "gcignore/analysis/scan.h"

#include <gtest/gtest.h>

#include "heaps.h"

namespace gcignore {
namespace {

using Group = std::vector<ClassId>;

ClassSet classes_in(const std::vector<Group>& groups) {
    ClassSet classes;
    for (const Group& group : groups) {
        classes.insert(group.begin(), group.end());
    }
    return classes;
}

// They overlap.
std::vector<Group> random_groups(const HeapGraph& graph, std::mt19937& random) {
    std::vector<Group> groups(1 + random() % 6);
    for (Group& group : groups) {
        for (ClassId type = 0; type < graph.classes.size(); ++type) {
            if (random() % 3 == 0) {
                group.push_back(type);
            }
        }
    }
    return groups;
}

TrialScan scan_without(const HeapGraph& graph, const std::vector<Group>& groups) {
    std::vector<uint32_t> covers(graph.classes.size());
    for (const Group& group : groups) {
        for (const ClassId type : group) {
            ++covers[type];
        }
    }
    return {graph, covers};
}

TEST(ScanTree, CountsWhatACollectionVisits) {
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed);
        ASSERT_EQ(ScanTree(graph).visits(), count_visits(graph)) << "seed " << seed;
    }
}

TEST(ScanTree, HasARouteToEachVisitedNode) {
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        const HeapGraph graph = random_heap(seed);
        const ScanTree tree(graph);
        for (const NodeId node : reached_by_collection(graph)) {
            const std::vector<NodeId> path = tree.path_to(node);
            ASSERT_TRUE(is_route(graph, path) && path.back() == node) << "seed " << seed;
        }
    }
}

TEST(ScanTree, AClassCarriesWhatLiesBehindItsVisibleInstances) {
    HeapBuilder heap;
    const ClassId holder = heap.add_class();
    const NodeId top = heap.add(heap.add_class());
    const NodeId light = heap.add(holder, 5);
    const NodeId heavy = heap.add(holder, 10);
    const NodeId hidden = heap.add(holder, 1000);
    heap.hide(hidden);
    heap.root(top);
    for (const NodeId node : {light, heavy, hidden}) {
        heap.link(top, node);
    }
    heap.link(heavy, heap.add(kNone, 100));

    const ScanTree tree(heap.build());
    EXPECT_EQ(tree.visits(), 119U);
    EXPECT_EQ(tree.share_of(holder).carried, 117U);
    EXPECT_EQ(tree.share_of(holder).heaviest, heavy);
    EXPECT_EQ(tree.share_of(holder).most, 111U);
}

// A trial that fails has got some way, so the later ones are right only if it was undone.
TEST(TrialScan, ShowsAGroupExactlyIfItFitsTheAllowance) {
    size_t refused = 0;
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const HeapGraph graph = random_heap(seed);
        std::vector<Group> groups = random_groups(graph, random);
        TrialScan scan = scan_without(graph, groups);
        while (!groups.empty()) {
            const size_t before = count_visits(graph, classes_in(groups));
            ASSERT_EQ(scan.visits(), before);
            std::swap(groups[random() % groups.size()], groups.back());
            const size_t added = count_visits(graph, classes_in({groups.begin(), groups.end() - 1})) - before;
            if (added > 0 && random() % 3 != 0) {
                const size_t allowance = random() % 2 == 0 ? added - 1 : random() % added;
                ASSERT_EQ(scan.uncover(groups.back(), allowance), std::nullopt);
                ++refused;
            } else {
                ASSERT_EQ(scan.uncover(groups.back(), random() % 2 == 0 ? added : SIZE_MAX), added);
                groups.pop_back();
            }
        }
        ASSERT_EQ(scan.visits(), count_visits(graph));
    }
    EXPECT_GT(refused, kSeeds / 2);
}

TEST(TrialScan, AFailedTrialStopsAtItsAllowance) {
    const HeapGraph graph = chain_heap(10'000, false);
    TrialScan scan(graph, {1});
    EXPECT_EQ(scan.uncover({0}, 100), std::nullopt);
    EXPECT_GT(scan.work(), 100U);
    EXPECT_LT(scan.work(), 1000U);
}

TEST(Scans, AMillionDeep) {
    constexpr NodeId kLength = 1'000'000;
    const HeapGraph graph = chain_heap(kLength, false);
    EXPECT_EQ(ScanTree(graph).path_to(kLength - 1).size(), kLength);
    TrialScan scan(graph, {1});
    EXPECT_EQ(scan.uncover({0}, kLength - 1), std::nullopt);
    EXPECT_EQ(scan.uncover({0}, kLength), kLength);
}

}  // namespace
}  // namespace gcignore
