#include "gcignore/analysis/garbage.h"

#include <algorithm>

#include "gcignore/analysis/fates.h"
#include "gcignore/analysis/paths.h"

namespace gcignore {

Findings::Garbage weigh_garbage(const Snapshot& snapshot, const Bitset& alive, const Bitset& on_cycles,
                                size_t limit) {
    struct Maker {
        size_t count = 0;
        size_t bytes = 0;
        NodeId example = kNone;
    };
    const HeapGraph& graph = snapshot.graph();
    std::vector<Maker> makers(graph.classes.size());
    std::vector<const HashTable*> pending;
    Findings::Garbage garbage;
    for (NodeId node = 0; node < graph.size(); ++node) {
        // A free slot of the object store has no references.
        if (alive.contains(node) || graph.nodes[node].references == 0) {
            continue;
        }
        const size_t bytes = snapshot.bytes_with_contents(node, pending);
        garbage.bytes += bytes;
        if (const ClassId type = graph.nodes[node].type; type != kNone) {
            ++garbage.objects;
            if (on_cycles.contains(node)) {
                makers[type] = {makers[type].count + 1, makers[type].bytes + bytes, node};
            }
        }
    }
    garbage.largest_piece = count_largest_dead_piece(graph, alive);

    makers.erase(
        std::remove_if(makers.begin(), makers.end(), [](const Maker& maker) { return maker.count == 0; }),
        makers.end());
    std::stable_sort(makers.begin(), makers.end(),
                     [](const Maker& one, const Maker& other) { return one.bytes > other.bytes; });
    makers.resize(std::min(makers.size(), limit));
    for (const Maker& maker : makers) {
        garbage.classes.push_back(
            {snapshot.name_of(graph.nodes[maker.example].type), maker.count, maker.bytes});
    }
    if (!makers.empty()) {
        garbage.cycle = describe_path(snapshot, find_cycle_through(graph, makers.front().example));
    }
    return garbage;
}

}  // namespace gcignore
