// Counts what a collection would visit: objects and array elements. All of it throws std::bad_alloc.
#pragma once

#include <optional>

#include "gcignore/analysis/heap_graph.h"
#include "gcignore/support/bitset.h"

namespace gcignore {

// The collection as it would run now, breadth first.
class ScanTree {
public:
    struct ClassShare {
        // Visits that the tree makes by way of an instance, summed over the instances.
        size_t carried = 0;
        // The instance that carries the most.
        NodeId heaviest = kNone;
        size_t most = 0;
    };

    explicit ScanTree(const HeapGraph& graph);

    [[nodiscard]] size_t visits() const { return visits_; }

    // Of the instances that are not hidden yet.
    [[nodiscard]] const ClassShare& share_of(ClassId type) const { return shares_[type]; }

    // From a root to a visited node.
    [[nodiscard]] std::vector<NodeId> path_to(NodeId node) const;

private:
    void weigh(const HeapGraph& graph, const std::vector<NodeId>& order);

    // A root is its own parent.
    std::vector<NodeId> parents_;
    std::vector<ClassShare> shares_;
    size_t visits_ = 0;
};

// The collection as it would run with some classes hidden, which can be shown again one group at a time.
class TrialScan {
public:
    // `covers` has, for each class, the number of groups that hide it.
    TrialScan(const HeapGraph& graph, std::vector<uint32_t> covers);

    [[nodiscard]] size_t visits() const { return visits_; }

    // Steps taken so far, those of failed trials too.
    [[nodiscard]] size_t work() const { return work_; }

    // Takes one cover off each class of `group`, and returns the visits that this adds. If they pass
    // `allowance`, it stops there and changes nothing.
    std::optional<size_t> uncover(const std::vector<ClassId>& group, size_t allowance);

private:
    [[nodiscard]] bool is_covered(ClassId type) const { return type != kNone && covers_[type] > 0; }
    bool reach(NodeId node);
    bool reach_all(HeapGraph::Edges targets);
    bool look_into(NodeId node);
    bool spread();
    bool show(ClassId type);
    void undo();

    const HeapGraph& graph_;
    std::vector<uint32_t> covers_;
    Bitset reached_;
    // By covered class: the roots that it keeps out of the buffer, and the nodes under it that were reached.
    std::vector<std::vector<NodeId>> spared_roots_;
    std::vector<std::vector<NodeId>> unopened_;
    // The nodes that the running trial has reached, and how many of them it has looked at.
    std::vector<NodeId> trail_;
    size_t looked_at_ = 0;
    size_t visits_ = 0;
    size_t most_visits_ = SIZE_MAX;
    size_t work_ = 0;
};

}  // namespace gcignore
