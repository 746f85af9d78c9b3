#include "gcignore/analysis/garbage.h"

#include <algorithm>

#include "gcignore/analysis/fates.h"
#include "gcignore/analysis/paths.h"
#include "gcignore/zend/text.h"

namespace gcignore {
namespace {

// The objects of PHP's own classes keep all that they have on PHP's heap.
bool may_hold_native_memory(const zend_class_entry* ce) {
    while (ce != nullptr && ce->type != ZEND_INTERNAL_CLASS) {
        ce = ce->parent;
    }
    const zend_module_entry* module =
        ce != nullptr && ce->create_object != nullptr ? ce->info.internal.module : nullptr;
    return module != nullptr && !instanceof_function(ce, zend_ce_throwable) &&
           !list_contains("Core,SPL,date,Reflection,standard,ds", module->name);
}

Findings::Class commonest_native_class(const HeapMap& heap, const std::vector<size_t>& counts) {
    Findings::Class found;
    for (ClassId type = 0; type < counts.size(); ++type) {
        if (counts[type] > found.count && may_hold_native_memory(heap.classes()[type].ce)) {
            found = {heap.name_of(type), counts[type]};
        }
    }
    return found;
}

}  // namespace

Findings::Garbage weigh_garbage(const HeapMap& heap, const Bitset& alive, const Bitset& on_cycles,
                                const Literals& literals, size_t limit) {
    struct Maker {
        size_t count = 0;
        size_t bytes = 0;
        NodeId example = kNone;
    };
    const HeapGraph& graph = heap.graph();
    std::vector<Maker> makers(graph.classes.size());
    std::vector<size_t> counts(graph.classes.size());
    std::vector<const HashTable*> pending;
    Findings::Garbage garbage;
    for (NodeId node = 0; node < graph.size(); ++node) {
        // A free slot of the object store has no references.
        if (alive.contains(node) || graph.nodes[node].references == 0) {
            continue;
        }
        const size_t bytes = heap.bytes_with_contents(node, pending);
        garbage.bytes += bytes;
        if (const ClassId type = graph.nodes[node].type; type != kNone) {
            ++garbage.objects;
            ++counts[type];
            if (on_cycles.contains(node)) {
                makers[type] = {makers[type].count + 1, makers[type].bytes + bytes, node};
            }
        }
    }
    garbage.native = commonest_native_class(heap, counts);
    garbage.largest_piece = count_largest_dead_piece(graph, alive);

    makers.erase(
        std::remove_if(makers.begin(), makers.end(), [](const Maker& maker) { return maker.count == 0; }),
        makers.end());
    std::stable_sort(makers.begin(), makers.end(),
                     [](const Maker& one, const Maker& other) { return one.bytes > other.bytes; });
    makers.resize(std::min(makers.size(), limit));
    for (const Maker& maker : makers) {
        garbage.classes.push_back({heap.name_of(graph.nodes[maker.example].type), maker.count, maker.bytes});
    }
    if (!makers.empty()) {
        garbage.cycle = describe_path(heap, literals, find_cycle_through(graph, makers.front().example));
    }
    return garbage;
}

}  // namespace gcignore
