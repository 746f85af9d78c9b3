#include "gcignore/analysis/plan.h"

#include <gtest/gtest.h>

#include "gcignore/analysis/fates.h"
#include "heaps.h"

namespace gcignore {
namespace {

Plan plan_for(const HeapGraph& graph, size_t most_steps = 10) {
    return make_plan(graph, find_alive(graph), find_on_cycles(graph), most_steps);
}

ClassSet classes_of(const Plan& plan) {
    ClassSet classes;
    for (const PlanStep& step : plan.steps) {
        classes.insert(step.type);
    }
    return classes;
}

size_t visits_left(const Plan& plan) {
    size_t left = plan.scan;
    for (const PlanStep& step : plan.steps) {
        left -= step.saves;
    }
    return left;
}

// What freeze() hides when it is given `named`.
ClassSet frozen_by(const HeapGraph& graph, ClassId named) {
    ClassSet classes;
    for (ClassId type = 0; type < graph.classes.size(); ++type) {
        for (ClassId base = type; base != kNone; base = graph.classes[base].parent) {
            if (base == named && graph.classes[type].can_hide) {
                classes.insert(type);
            }
        }
    }
    return classes;
}

// A live root of a class that cannot be hidden, so that a plan must cut the heap behind it.
NodeId add_entrance(HeapBuilder& heap) {
    const NodeId entrance = heap.add(heap.add_class(kNone, false));
    heap.keep(entrance);
    heap.root(entrance);
    return entrance;
}

NodeId add_held(HeapBuilder& heap, NodeId holder, ClassId type, uint32_t elements = 0) {
    const NodeId node = heap.add(type, elements);
    heap.link(holder, node);
    return node;
}

void check_instances(const HeapGraph& graph, const PlanStep& step) {
    const ClassSet classes = frozen_by(graph, step.type);
    const Bitset on_cycles = find_on_cycles(graph);
    size_t count = 0;
    bool in_cycles = false;
    for (NodeId node = 0; node < graph.size(); ++node) {
        if (classes.count(graph.nodes[node].type) > 0) {
            ++count;
            in_cycles = in_cycles || on_cycles.contains(node);
        }
    }
    EXPECT_EQ(step.count, count);
    EXPECT_EQ(step.in_cycles, in_cycles);
    ASSERT_TRUE(is_route(graph, step.path));
    EXPECT_EQ(classes.count(graph.nodes[step.path.back()].type), 1U);
}

TEST(Plan, EachStepSavesExactlyTheFurtherVisits) {
    size_t longer_plans = 0;
    for (uint32_t seed = 0; seed < 2 * kSeeds; ++seed) {
        SCOPED_TRACE(seed);
        const HeapGraph graph = random_heap(seed);
        const size_t most_steps = 1 + seed % 5;
        const Plan plan = plan_for(graph, most_steps);
        ASSERT_EQ(plan.scan, count_visits(graph));
        ASSERT_LE(plan.steps.size(), most_steps);
        ClassSet frozen;
        for (const PlanStep& step : plan.steps) {
            const size_t before = count_visits(graph, frozen);
            frozen.merge(frozen_by(graph, step.type));
            ASSERT_EQ(step.saves, before - count_visits(graph, frozen));
        }
        longer_plans += plan.steps.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(longer_plans, kSeeds / 8);
}

TEST(Plan, StepsDescribeTheirInstancesAndEndInASaving) {
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        SCOPED_TRACE(seed);
        const HeapGraph graph = random_heap(seed);
        const Plan plan = plan_for(graph);
        for (const PlanStep& step : plan.steps) {
            check_instances(graph, step);
        }
        EXPECT_EQ(classes_of(plan).size(), plan.steps.size());
        EXPECT_TRUE(plan.steps.empty() || plan.steps.back().saves > 0);
    }
}

TEST(Plan, IsEmptyWithoutRootsOrWithoutAClassToHide) {
    EXPECT_TRUE(plan_for({}).steps.empty());
    HeapBuilder heap;
    add_held(heap, add_entrance(heap), kNone, 1000);
    const Plan plan = plan_for(heap.build());
    EXPECT_EQ(plan.scan, 1001U);
    EXPECT_TRUE(plan.steps.empty());
}

TEST(Plan, FindsClassesThatOnlyHelpTogether) {
    HeapBuilder heap;
    const NodeId entrance = add_entrance(heap);
    const NodeId shared = heap.add(kNone, 100'000);
    ClassSet doors;
    for (int door = 0; door < 4; ++door) {
        const ClassId type = heap.add_class();
        doors.insert(type);
        heap.link(add_held(heap, entrance, type), shared);
        add_held(heap, entrance, heap.add_class(), 3);
    }
    const Plan plan = plan_for(heap.build());
    ASSERT_EQ(classes_of(plan), doors);
    EXPECT_EQ(plan.steps.back().saves, 100'000U);
}

TEST(Plan, PrefersOneHolderToItsManyItems) {
    HeapBuilder heap;
    const ClassId item = heap.add_class();
    const ClassId holder = heap.add_class();
    const NodeId list = add_held(heap, add_entrance(heap), holder, 1000);
    for (int count = 0; count < 1000; ++count) {
        add_held(heap, list, item, 100);
    }
    EXPECT_EQ(classes_of(plan_for(heap.build())), ClassSet{holder});
}

TEST(Plan, PrefersAHubToTheManyObjectsThatPointBackToIt) {
    HeapBuilder heap;
    const ClassId entity = heap.add_class();
    const ClassId world = heap.add_class();
    const NodeId hub = heap.add(world, 10'000);
    heap.keep(hub);
    for (int count = 0; count < 10'000; ++count) {
        const NodeId node = add_held(heap, hub, entity);
        heap.link(node, hub);
        if (count % 200 == 0) {
            heap.root(node);
        }
    }
    const Plan plan = plan_for(heap.build());
    ASSERT_FALSE(plan.steps.empty());
    EXPECT_EQ(plan.steps[0].type, world);
    EXPECT_TRUE(plan.steps[0].in_cycles);
    EXPECT_EQ(plan.scan - plan.steps[0].saves, 51U);
}

TEST(Plan, AShortPlanKeepsTheLargestSavings) {
    HeapBuilder heap;
    const NodeId entrance = add_entrance(heap);
    std::vector<ClassId> types;
    for (const uint32_t elements : {2000, 40'000, 1000, 80'000, 4000}) {
        types.push_back(heap.add_class());
        add_held(heap, entrance, types.back(), elements);
    }
    EXPECT_EQ(classes_of(plan_for(heap.build(), 1)), ClassSet{types[3]});
    EXPECT_EQ(classes_of(plan_for(heap.build(), 2)), ClassSet({types[1], types[3]}));
}

TEST(Plan, NamesABaseClassWhenItsSubclassesAreTooMany) {
    HeapBuilder heap;
    const NodeId entrance = add_entrance(heap);
    const NodeId shared = heap.add(kNone, 100'000);
    const ClassId base = heap.add_class(kNone, false);
    for (int count = 0; count < 30; ++count) {
        heap.link(add_held(heap, entrance, heap.add_class(base)), shared);
    }
    const Plan plan = plan_for(heap.build());
    EXPECT_EQ(classes_of(plan), ClassSet{base});
    EXPECT_EQ(visits_left(plan), 31U);
}

TEST(Plan, LeavesGarbageToTheCollector) {
    HeapBuilder heap;
    const ClassId type = heap.add_class();
    for (int count = 0; count < 100; ++count) {
        const NodeId node = heap.add(type, 100);
        heap.link(node, node);
        heap.root(node);
    }
    EXPECT_TRUE(plan_for(heap.build()).steps.empty());
}

TEST(Plan, AMillionDeep) {
    constexpr NodeId kLength = 1'000'000;
    HeapGraph graph = chain_heap(kLength, false);
    graph.nodes.front().references = 1;
    graph.classes[0].can_hide = false;
    graph.classes.push_back({kNone, 1, true});
    graph.nodes.back().type = 1;
    graph.nodes.back().elements = kLength;

    const Plan plan = plan_for(graph);
    ASSERT_EQ(plan.steps.size(), 1U);
    EXPECT_EQ(plan.steps[0].saves, kLength);
    EXPECT_EQ(plan.steps[0].path.size(), kLength);
}

}  // namespace
}  // namespace gcignore
