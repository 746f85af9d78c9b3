#include "gcignore/analysis/roots.h"

#include <algorithm>

#include "gcignore/analysis/dominators.h"
#include "gcignore/analysis/names.h"
#include "gcignore/zend/autoloaders.h"

namespace gcignore {

Roots::Roots(const HeapMap& heap, const Literals& literals) {
    constexpr size_t kManyInstances = 8;
    const HeapGraph& graph = heap.graph();
    const auto add_variable = [&](const zval* value, const Variable& variable) {
        if (const NodeId node = is_readable(value) ? heap.find(Z_COUNTED_P(value)) : kNone; node != kNone) {
            const ClassId type = graph.nodes[node].type;
            const bool is_passing = variable.kind == Variable::Kind::Callee ||
                                    (type != kNone && heap.classes()[type].count >= kManyInstances);
            add(node, is_passing ? Rank::Passing : Rank::Variable, variable.is_callback(),
                name_of_variable(literals, variable));
        }
    };
    for_each_global(add_variable, Holding::AnyCounted);
    for_each_static(add_variable, Holding::AnyCounted);
    // An outer function's variable is the more lasting name.
    std::vector<std::pair<zval, Variable>> found;
    for_each_local([&](const zval* value, const Variable& variable) { found.emplace_back(*value, variable); },
                   Holding::AnyCounted);
    for (auto end = found.end(); end != found.begin();) {
        const zend_execute_data* frame = (end - 1)->second.frame;
        const auto begin = std::partition_point(
            found.begin(), end, [&](const auto& local) { return local.second.frame != frame; });
        std::for_each(begin, end, [&](const auto& local) { add_variable(&local.first, local.second); });
        end = begin;
    }
    for_each_callback(add_variable, Holding::AnyCounted);
    for (const zend_object* autoloader : list_autoloaders()) {
        if (is_whole(autoloader)) {
            add(autoloader->handle, Rank::Passing, true, "(autoloaders)");
        }
    }
    for_each_constant([&](const zval* value) {
        if (Z_TYPE_P(value) == IS_ARRAY && is_readable(value)) {
            add(heap.find(Z_COUNTED_P(value)), Rank::Code, true, "(code)");
        }
    });

    Bitset named;
    named.make_room(graph.size());
    for (const Root& root : roots_) {
        named.insert(root.node);
    }
    for (const NodeId node : find_held_from_outside(graph)) {
        if (!named.contains(node)) {
            add(node, Rank::Unknown, true, "(internal)");
        }
    }
    std::stable_sort(roots_.begin(), roots_.end(),
                     [](const Root& one, const Root& other) { return one.rank < other.rank; });
}

void Roots::add(NodeId node, Rank rank, bool is_listed, const std::string& name) {
    if (node != kNone) {
        roots_.push_back({node, rank, is_listed, &*names_.insert(name).first});
    }
}

std::vector<NodeId> Roots::nodes() const {
    std::vector<NodeId> nodes(roots_.size());
    std::transform(roots_.begin(), roots_.end(), nodes.begin(), [](const Root& root) { return root.node; });
    return nodes;
}

}  // namespace gcignore
