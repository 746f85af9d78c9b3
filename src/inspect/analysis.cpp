#include "gcignore/inspect/analysis.h"

#include <algorithm>
#include <map>

#include "gcignore/core/allocation.h"
#include "gcignore/core/fates.h"
#include "gcignore/core/plan.h"
#include "gcignore/inspect/paths.h"

namespace gcignore {
namespace {

std::string name_of(const Snapshot& snapshot, ClassId type) {
    return std::string(view(snapshot.classes()[type].ce->name));
}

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
        rows.push_back({name_of(snapshot, type), tally.count, tally.bytes, name_of(snapshot, most->first)});
    }
    keep_largest(rows, limit);
    return rows;
}

}  // namespace

Findings Analyser::examine(size_t limit, bool only_leaks) {
    const Snapshot snapshot(reader_, hider_, big_arrays_);
    const HeapGraph& graph = snapshot.graph();
    const Bitset alive = find_alive(graph);
    const Bitset on_cycles = find_on_cycles(graph);
    Findings findings;
    findings.leaks = list_leaks(snapshot, find_leaks(graph, alive, on_cycles), limit);
    if (only_leaks) {
        return findings;
    }
    findings.classes = list_classes(snapshot, limit);
    const Plan plan = make_plan(graph, alive, on_cycles, limit);
    findings.scan = plan.scan;
    for (const PlanStep& step : plan.steps) {
        findings.suggestions.push_back({name_of(snapshot, step.type), step.count, step.saves,
                                        describe_path(snapshot, step.path), step.in_cycles});
    }
    return findings;
}

// The graph is not on PHP's heap, but the buffer in which a get_gc handler lists a container is.
std::optional<Findings> Analyser::examine_without_limit(size_t limit, bool only_leaks) {
    Allocator::lift_limit();
    std::optional<Findings> findings;
    static_cast<void>(try_allocating([&] { findings = examine(limit, only_leaks); }));
    release_get_gc_buffer();
    allocator_.restore_limit();
    return findings;
}

}  // namespace gcignore
