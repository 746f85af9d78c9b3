#include "gcignore/analysis/analysis.h"

#include <algorithm>
#include <map>

#include "gcignore/analysis/fates.h"
#include "gcignore/analysis/garbage.h"
#include "gcignore/analysis/path_names.h"
#include "gcignore/analysis/paths.h"
#include "gcignore/analysis/plan.h"
#include "gcignore/support/allocation.h"

namespace gcignore {
namespace {

template <typename Row>
void keep_largest(std::vector<Row>& rows, size_t limit) {
    std::sort(rows.begin(), rows.end(), [](const Row& one, const Row& other) {
        return one.bytes != other.bytes ? one.bytes > other.bytes : one.name < other.name;
    });
    rows.resize(std::min(rows.size(), limit));
}

std::vector<Findings::Class> list_classes(const Snapshot& snapshot, size_t limit) {
    std::vector<Findings::Class> rows;
    for (const Snapshot::ClassUse& use : snapshot.classes()) {
        if (use.count > 0) {
            rows.push_back({std::string(view(use.ce->name)), use.count, use.bytes, use.property_tables});
        }
    }
    keep_largest(rows, limit);
    return rows;
}

std::vector<Findings::Leak> list_leaks(const Snapshot& snapshot, const std::vector<LeakedNode>& leaked,
                                       size_t limit) {
    struct Tally {
        size_t count = 0;
        size_t bytes = 0;
        std::map<ClassId, size_t> blame;
    };
    std::map<ClassId, Tally> tallies;
    for (const auto [node, responsible] : leaked) {
        const ClassId type = snapshot.graph().nodes[node].type;
        if (type != kNone) {
            Tally& tally = tallies[type];
            ++tally.count;
            tally.bytes += snapshot.bytes_of(node);
            ++tally.blame[responsible];
        }
    }
    std::vector<Findings::Leak> rows;
    for (const auto& [type, tally] : tallies) {
        const auto most = std::max_element(tally.blame.begin(), tally.blame.end(),
                                           [](auto one, auto other) { return one.second < other.second; });
        rows.push_back({snapshot.name_of(type), tally.count, tally.bytes, snapshot.name_of(most->first)});
    }
    keep_largest(rows, limit);
    return rows;
}

// A path that starts in a big array starts with that array's name.
std::string describe_start(Reader& reader, const std::vector<BigArray>& arrays, zend_refcounted* start) {
    const auto named = std::find_if(arrays.begin(), arrays.end(),
                                    [start](const BigArray& big) { return big.array == as_array(start); });
    return named != arrays.end() ? describe_path(reader, named->path) : "array";
}

}  // namespace

// With nothing hidden and automatic mode off, collections are PHP's own.
PointerMap Analyser::skipped_arrays() const {
    PointerMap skipped;
    if (settings_.automatic || hider_.count_up_to(Hiding::Ignored) > 0) {
        for (const auto& [array, found] : big_arrays_.list()) {
            skipped.insert(array);
        }
    }
    return skipped;
}

Findings Analyser::examine(const Inquiry& inquiry) {
    const size_t limit = inquiry.limit;
    Findings findings;
    findings.memory = zend_memory_usage(false);
    const Snapshot::Terms terms{static_cast<size_t>(settings_.big_array),
                                inquiry.plan ? skipped_arrays() : PointerMap(), inquiry.is_wary};
    const std::vector<BigArray> arrays =
        inquiry.plan ? find_big_arrays(reader_, hider_, terms.big) : std::vector<BigArray>();
    for (size_t index = 0; index < std::min(arrays.size(), limit); ++index) {
        const BigArray& big = arrays[index];
        findings.arrays.push_back(
            {describe_path(reader_, big.path), big.elements, terms.skipped.contains(big.array)});
    }

    const Snapshot snapshot(reader_, hider_, terms);
    const HeapGraph& graph = snapshot.graph();
    const Bitset alive = find_alive(graph);
    const Bitset on_cycles = find_on_cycles(graph);
    const std::vector<LeakedNode> leaked = find_leaks(graph, alive, on_cycles);
    findings.leaks = list_leaks(snapshot, leaked, limit);
    findings.classes = list_classes(snapshot, limit);
    if (inquiry.garbage) {
        findings.garbage = weigh_garbage(snapshot, alive, on_cycles, limit);
        const auto is_object = [&](LeakedNode leak) { return graph.nodes[leak.node].type != kNone; };
        findings.garbage.leaked = static_cast<size_t>(std::count_if(leaked.begin(), leaked.end(), is_object));
    }
    if (inquiry.plan) {
        const Plan plan = make_plan(graph, alive, on_cycles, limit);
        findings.scan = plan.scan;
        for (const PlanStep& step : plan.steps) {
            const std::string start = describe_start(reader_, arrays, snapshot.value_of(step.path.front()));
            findings.suggestions.push_back({snapshot.name_of(step.type), step.count, step.saves,
                                            describe_path(snapshot, step.path, start), step.in_cycles});
        }
    }
    return findings;
}

// The graph is not on PHP's heap, but the buffer in which a get_gc handler lists a container is.
std::optional<Findings> Analyser::analyze(const Inquiry& inquiry) {
    Allocator::lift_limit();
    std::optional<Findings> findings;
    static_cast<void>(try_allocating([&] { findings = examine(inquiry); }));
    release_get_gc_buffer();
    allocator_.restore_limit();
    return findings;
}

}  // namespace gcignore
