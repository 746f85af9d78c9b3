#include "gcignore/analysis/scan.h"

#include <algorithm>

namespace gcignore {

ScanTree::ScanTree(const HeapGraph& graph) : parents_(graph.size(), kNone), shares_(graph.classes.size()) {
    std::vector<NodeId> order;
    order.reserve(graph.size());
    const auto reach = [&](NodeId node, NodeId parent) {
        if (parents_[node] == kNone) {
            parents_[node] = parent;
            order.push_back(node);
        }
    };
    for (const NodeId root : graph.roots) {
        reach(root, root);
    }
    for (size_t next = 0; next < order.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        const NodeId node = order[next];
        for (const NodeId target : graph.nodes[node].hidden ? graph.entries_of(node) : graph.edges_of(node)) {
            reach(target, node);
        }
    }
    weigh(graph, order);
}

void ScanTree::weigh(const HeapGraph& graph, const std::vector<NodeId>& order) {
    std::vector<size_t> below(graph.size());
    for (auto id = order.rbegin(); id != order.rend(); ++id) {
        const HeapGraph::Node& node = graph.nodes[*id];
        const size_t weight = below[*id] + (node.type != kNone ? 1 : 0) + (node.hidden ? 0 : node.elements);
        (parents_[*id] == *id ? visits_ : below[parents_[*id]]) += weight;
        if (node.type != kNone && !node.hidden) {
            ClassShare& share = shares_[node.type];
            share.carried += weight;
            if (weight >= share.most) {
                share.most = weight;
                share.heaviest = *id;
            }
        }
    }
}

std::vector<NodeId> ScanTree::path_to(NodeId node) const {
    std::vector<NodeId> path = {node};
    while (parents_[path.back()] != path.back()) {
        path.push_back(parents_[path.back()]);
    }
    std::reverse(path.begin(), path.end());
    return path;
}

TrialScan::TrialScan(const HeapGraph& graph, std::vector<uint32_t> covers)
    : graph_(graph), covers_(std::move(covers)), spared_roots_(covers_.size()), unopened_(covers_.size()) {
    reached_.make_room(graph.size());
    trail_.reserve(graph.size());
    for (const NodeId root : graph.roots) {
        if (const ClassId type = graph.nodes[root].type; is_covered(type)) {
            spared_roots_[type].push_back(root);
        } else {
            reach(root);
        }
    }
    spread();
}

// This and the next four return whether the visits are still within the allowance.
inline bool TrialScan::reach(NodeId node) {
    ++work_;
    if (reached_.insert(node)) {
        trail_.push_back(node);
        visits_ += graph_.nodes[node].type != kNone ? 1 : 0;
    }
    return visits_ <= most_visits_;
}

inline bool TrialScan::reach_all(HeapGraph::Edges targets) {
    return std::all_of(targets.begin(), targets.end(), [this](NodeId target) { return reach(target); });
}

inline bool TrialScan::look_into(NodeId node) {
    ++work_;
    visits_ += graph_.nodes[node].elements;
    return visits_ <= most_visits_ && reach_all(graph_.edges_of(node));
}

bool TrialScan::spread() {
    while (looked_at_ < trail_.size()) {
        const NodeId id = trail_[looked_at_++];
        const HeapGraph::Node& node = graph_.nodes[id];
        const bool covered = !node.hidden && is_covered(node.cover());
        if (covered) {
            unopened_[node.cover()].push_back(id);
        }
        if (!(node.hidden || covered ? reach_all(graph_.entries_of(id)) : look_into(id))) {
            return false;
        }
    }
    return true;
}

bool TrialScan::show(ClassId type) {
    const std::vector<NodeId>& roots = spared_roots_[type];
    const std::vector<NodeId>& unopened = unopened_[type];
    return reach_all({roots.data(), roots.data() + roots.size()}) &&
           std::all_of(unopened.begin(), unopened.end(), [this](NodeId node) { return look_into(node); });
}

void TrialScan::undo() {
    for (size_t index = 0; index < trail_.size(); ++index) {
        const HeapGraph::Node& node = graph_.nodes[trail_[index]];
        reached_.erase(trail_[index]);
        if (index < looked_at_ && !node.hidden && is_covered(node.cover())) {
            unopened_[node.cover()].pop_back();
        }
    }
}

std::optional<size_t> TrialScan::uncover(const std::vector<ClassId>& group, size_t allowance) {
    const size_t before = visits_;
    most_visits_ = before + std::min(allowance, SIZE_MAX - before);
    trail_.clear();
    looked_at_ = 0;
    for (const ClassId type : group) {
        --covers_[type];
    }
    const auto fits = [this](ClassId type) { return is_covered(type) || show(type); };
    if (std::all_of(group.begin(), group.end(), fits) && spread()) {
        return visits_ - before;
    }
    undo();
    for (const ClassId type : group) {
        ++covers_[type];
    }
    visits_ = before;
    return std::nullopt;
}

}  // namespace gcignore
