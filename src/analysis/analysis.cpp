#include "gcignore/analysis/analysis.h"

#include <algorithm>
#include <map>

#include "gcignore/analysis/array_list.h"
#include "gcignore/analysis/fates.h"
#include "gcignore/analysis/garbage.h"
#include "gcignore/analysis/holders.h"
#include "gcignore/analysis/names.h"
#include "gcignore/analysis/paths.h"
#include "gcignore/analysis/plan.h"
#include "gcignore/support/allocation.h"
#include "gcignore/system/process.h"

namespace gcignore {
namespace {

template <typename Row>
void keep_largest(std::vector<Row>& rows, size_t limit) {
    std::sort(rows.begin(), rows.end(), [](const Row& one, const Row& other) {
        return one.bytes != other.bytes ? one.bytes > other.bytes : one.name < other.name;
    });
    rows.resize(std::min(rows.size(), limit));
}

std::vector<Findings::Class> list_classes(const HeapMap& heap, size_t limit) {
    std::vector<Findings::Class> rows;
    for (const HeapMap::ClassUse& use : heap.classes()) {
        if (use.count > 0) {
            rows.push_back({std::string(view(use.ce->name)), use.count,
                            use.count * use.instance_size + use.table_bytes, use.property_tables});
        }
    }
    keep_largest(rows, limit);
    return rows;
}

std::vector<Findings::Leak> list_leaks(const HeapMap& heap, const std::vector<LeakedNode>& leaked,
                                       size_t limit) {
    struct Tally {
        size_t count = 0;
        size_t bytes = 0;
        std::map<ClassId, size_t> blame;
    };
    std::map<ClassId, Tally> tallies;
    for (const auto [node, responsible] : leaked) {
        const ClassId type = heap.graph().nodes[node].type;
        if (type != kNone) {
            Tally& tally = tallies[type];
            ++tally.count;
            tally.bytes += heap.bytes_of(node);
            ++tally.blame[responsible];
        }
    }
    std::vector<Findings::Leak> rows;
    for (const auto& [type, tally] : tallies) {
        const auto most = std::max_element(tally.blame.begin(), tally.blame.end(),
                                           [](auto one, auto other) { return one.second < other.second; });
        rows.push_back({heap.name_of(type), tally.count, tally.bytes, heap.name_of(most->first)});
    }
    keep_largest(rows, limit);
    return rows;
}

// A path that starts in a big array starts with that array's name.
std::string describe_start(Reader& reader, const Literals& literals, const PathStarts& starts,
                           const std::vector<BigArray>& arrays, zend_refcounted* start) {
    const auto named = std::find_if(arrays.begin(), arrays.end(),
                                    [start](const BigArray& big) { return big.array == as_array(start); });
    return named != arrays.end() ? describe_path(reader, literals, starts, named->path) : "array";
}

size_t less_or_none(size_t whole, size_t part) {
    return whole - std::min(whole, part);
}

// zend_rebuild_symbol_table marks a function's frame as having a table, and then allocates the table. So
// after a failed allocation the frames are read from the first that cannot be in that state.
zend_execute_data* innermost_finished_frame() {
    zend_execute_data* frame = innermost_php_frame();
    const bool may_lack_table =
        frame != nullptr && frame->func->common.function_name != nullptr && has_symbol_table(frame);
    return may_lack_table ? frame->prev_execute_data : EG(current_execute_data);
}

}  // namespace

// With nothing hidden and automatic mode off, collections are PHP's own.
PointerMap Analyser::skipped_arrays() const {
    return settings_.automatic || hider_.count_up_to(Hiding::Ignored) > 0 ? big_arrays_.list() : PointerMap();
}

void Analyser::take_census(const Inquiry& inquiry, Findings& findings) {
    const size_t limit = inquiry.limit;
    const HeapMap::Terms terms{static_cast<size_t>(settings_.big_array),
                               inquiry.plan ? skipped_arrays() : PointerMap(), inquiry.is_wary, Grain()};
    PathStarts starts;
    const std::vector<BigArray> arrays =
        inquiry.plan ? find_big_arrays(reader_, hider_, terms.big, starts) : std::vector<BigArray>();
    for (size_t index = 0; index < std::min(arrays.size(), limit); ++index) {
        const BigArray& big = arrays[index];
        findings.arrays.push_back({describe_path(reader_, literals_, starts, big.path), big.elements,
                                   terms.skipped.contains(big.array)});
    }

    const HeapMap heap(reader_, hider_, terms);
    const HeapGraph& graph = heap.graph();
    const Bitset alive = find_alive(graph);
    const Bitset on_cycles = find_on_cycles(graph);
    const std::vector<LeakedNode> leaked = find_leaks(graph, alive, on_cycles);
    findings.leaks = list_leaks(heap, leaked, limit);
    findings.classes = list_classes(heap, limit);
    if (inquiry.garbage) {
        findings.garbage = weigh_garbage(heap, alive, on_cycles, literals_, limit);
        const auto is_object = [&](LeakedNode leak) { return graph.nodes[leak.node].type != kNone; };
        findings.garbage.leaked = static_cast<size_t>(std::count_if(leaked.begin(), leaked.end(), is_object));
    }
    if (inquiry.plan) {
        const Plan plan = make_plan(graph, alive, on_cycles, limit);
        findings.scan = plan.scan;
        for (const PlanStep& step : plan.steps) {
            const std::string start =
                describe_start(reader_, literals_, starts, arrays, heap.value_of(step.path.front()));
            findings.suggestions.push_back({heap.name_of(step.type), step.count, step.saves,
                                            describe_path(heap, literals_, step.path, start),
                                            step.in_cycles});
        }
    }
}

void Analyser::weigh(const Inquiry& inquiry, Findings& findings) {
    const HeapMap::Terms terms{0, {}, inquiry.is_wary, Grain::fine()};
    HeapMap heap(reader_, hider_, terms);
    find_holders(heap, literals_, inquiry.limit, findings);
    Findings::Memory& uses = findings.uses;
    uses.live += size_of_engine_tables();
    uses.code += size_of_code();
    uses.other = less_or_none(findings.memory, uses.live + uses.garbage + uses.code);
}

const Literals& Analyser::literals() {
    literals_.learn();
    return literals_;
}

// A closure outlives the code of the file that made it.
void Analyser::learn_closures() {
    for_each_object([this](zend_object* object) {
        if (const zend_function* function = object->ce == zend_ce_closure ? function_of(object) : nullptr) {
            literals_.learn_closure(function);
        }
    });
}

// The graph is not on PHP's heap, but the buffer in which a get_gc handler lists a container is.
bool Analyser::while_reading(bool is_wary, const std::function<void()>& read) {
    // The C library would keep the memory of a large graph, and the next reading would call it native.
    constexpr uint32_t kLargeHeap = 100'000;
    Allocator::lift_limit();
    zend_execute_data* const frame = EG(current_execute_data);
    EG(current_execute_data) = is_wary ? innermost_finished_frame() : frame;
    const bool has_read = try_allocating([&] {
        literals_.learn();
        learn_closures();
        read();
    });
    EG(current_execute_data) = frame;
    release_get_gc_buffer();
    allocator_.restore_limit();
    if (object_slots() >= kLargeHeap) {
        trim_c_heap();
    }
    return has_read;
}

std::optional<Findings> Analyser::analyze(const Inquiry& inquiry) {
    Findings findings;
    findings.memory = zend_memory_usage(false);
    findings.uses.unused = less_or_none(zend_memory_usage(true), findings.memory);
    // Without PHP's allocator, its heap cannot be told from the rest.
    findings.uses.native =
        inquiry.holders && is_zend_mm() ? less_or_none(resident_size(), zend_memory_usage(true)) : 0;
    const bool has_read = while_reading(inquiry.is_wary, [&] {
        if (inquiry.plan || inquiry.garbage) {
            take_census(inquiry, findings);
        }
        if (inquiry.holders) {
            weigh(inquiry, findings);
        }
    });
    return has_read ? std::optional(std::move(findings)) : std::nullopt;
}

bool Analyser::with_map(Grain grain, const std::function<void(HeapMap&, const Literals&)>& read) {
    return while_reading(false, [&] {
        const HeapMap::Terms terms{0, {}, false, grain};
        HeapMap heap(reader_, hider_, terms);
        read(heap, literals_);
    });
}

}  // namespace gcignore
