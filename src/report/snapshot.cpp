#include "gcignore/report/snapshot.h"

#include <array>
#include <charconv>

#include "gcignore/analysis/fates.h"
#include "gcignore/analysis/links.h"
#include "gcignore/analysis/roots.h"
#include "gcignore/report/json.h"
#include "gcignore/support/allocation.h"
#include "gcignore/system/private_file.h"

namespace gcignore {
namespace {

constexpr std::string_view kMeta =
    R"({"snapshot":{"meta":{)"
    R"("node_fields":["type","name","id","self_size","edge_count","trace_node_id","detachedness"],)"
    R"("node_types":[["hidden","array","string","object","code","closure","regexp","number","native",)"
    R"("synthetic","concatenated string","sliced string","symbol","bigint","object shape"],)"
    R"("string","number","number","number","number","number"],)"
    R"("edge_fields":["type","name_or_index","to_node"],)"
    R"("edge_types":[["context","element","property","internal","hidden","shortcut","weak"],)"
    R"("string_or_number","node"],)"
    R"("trace_function_info_fields":["function_id","name","script_name","script_id","line","column"],)"
    R"("trace_node_fields":["id","function_info_index","count","size","children"],)"
    R"("sample_fields":["timestamp_us","last_assigned_id"],)"
    R"("location_fields":["object_index","script_id","line","column"]},)";

constexpr uint64_t kNodeFields = 7;

// Positions in the lists of kMeta. An array is an Object, since DevTools adds an Array's size to its
// holder's.
enum class NodeType : uint8_t { String = 2, Object = 3, Synthetic = 9 };
enum class EdgeType : uint8_t { Element = 1, Property = 2, Internal = 3, Weak = 6 };

// The file begins with a root, which holds the program's roots and the garbage. DevTools starts its paths at
// the children of the root that are not synthetic.
constexpr uint32_t kProgram = 1;
constexpr uint32_t kGarbage = 2;
constexpr uint32_t kFirstValue = 3;

// The header needs the number of edges, and each node that of its own, so the values are read twice.
class SnapshotWriter {
public:
    SnapshotWriter(HeapMap& heap, const Literals& literals, SnapshotIds& ids, PrivateFile& file)
        : heap_(heap),
          literals_(literals),
          ids_(ids),
          file_(file),
          roots_(heap, literals),
          alive_(find_alive(heap.graph())) {
        const NodeId size = heap.take_graph().size();
        positions_.reserve(size);
        for (NodeId node = 0; node < size; ++node) {
            const bool is_value = heap.whole_value_of(node) != nullptr;
            positions_.push_back(is_value ? node_count_++ : kNone);
            dead_count_ += is_value && !alive_.contains(node) ? 1 : 0;
        }
    }

    void write() {
        size_t edge_count = 2 + roots_.all().size() + dead_count_;
        measures_.reserve(node_count_);
        for_each_value([&](zend_refcounted* value) {
            size_t edges = 0;
            const size_t bytes = read(value, [&](const Step&, NodeId) { ++edges; });
            measures_.push_back({bytes, edges});
            edge_count += edges;
        });
        file_.append(kMeta);
        file_.append(R"("node_count":)" + std::to_string(node_count_) + R"(,"edge_count":)" +
                     std::to_string(edge_count) +
                     R"(,"trace_function_count":0},)"
                     "\n");
        begin_list(R"("nodes":[)");
        write_nodes();
        begin_list(
            "],\n"
            R"("edges":[)");
        write_edges();
        begin_list(
            "],\n"
            R"("trace_function_infos":[],"trace_tree":[],"samples":[],"locations":[],"strings":[)");
        for (const std::string* text : strings_) {
            file_.append(std::exchange(separator_, ",\n"));
            file_.append(json_string(*text));
        }
        file_.append("]}\n");
    }

private:
    template <typename Visit>
    void for_each_value(const Visit& visit) const {
        for (NodeId node = 0; node < positions_.size() && !file_.error(); ++node) {
            heap_.fetch_children_of(node + HeapMap::kLead);
            if (positions_[node] != kNone) {
                visit(heap_.value_of(node));
            }
        }
    }

    // Visits the edges. Returns the bytes of the value, with those of the strings that are no nodes.
    template <typename Visit>
    size_t read(zend_refcounted* value, const Visit& visit) const {
        size_t bytes = 0;
        Links links(
            heap_, literals_,
            [&](const Step& step, zend_refcounted* held) {
                if (!heap_.is_node(held)) {
                    bytes += heap_.size_of_leaf(held);
                } else if (const NodeId node = heap_.find(held); node != kNone && positions_[node] != kNone) {
                    visit(step, node);
                }
            },
            session_);
        const size_t own = links.of(value).bytes;
        return own + bytes;
    }

    uint32_t string(const std::string& text) {
        const auto [entry, is_new] = string_positions_.emplace(text, static_cast<uint32_t>(strings_.size()));
        if (is_new) {
            strings_.push_back(&entry->first);
        }
        return entry->second;
    }

    // `key` stands for the text that `make` would give.
    template <typename Make>
    uint32_t string_for(PointerMap& known, const void* key, const Make& make) {
        const uint32_t* position = known.find(key);
        return position != nullptr ? *position : known.insert(key, string(make())).first;
    }

    uint32_t name_of(zend_refcounted* value) {
        if (GC_TYPE(value) != IS_OBJECT) {
            const char* name = GC_TYPE(value) == IS_ARRAY      ? "array"
                               : GC_TYPE(value) == IS_STRING   ? "(string)"
                               : GC_TYPE(value) == IS_RESOURCE ? "(resource)"
                                                               : "(reference)";
            return string_for(node_names_, name, [name] { return name; });
        }
        zend_object* object = as_object(value);
        const zend_function* function = object->ce == zend_ce_closure ? function_of(object) : nullptr;
        const void* key = object->ce;
        key = function != nullptr && ZEND_USER_CODE(function->type) ? function->op_array.opcodes : key;
        return string_for(node_names_, key, [object] { return name_of_object(object); });
    }

    void begin_list(std::string_view opening) {
        file_.append(opening);
        separator_ = "";
    }

    void write_numbers(std::initializer_list<uint64_t> numbers) {
        constexpr size_t kLongestNumber = 21;
        std::array<char, kNodeFields * kLongestNumber>
            text;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        char* end = text.data();
        for (const uint64_t number : numbers) {
            end = std::to_chars(end, end + kLongestNumber - 1, number).ptr;
            *end++ = ',';
        }
        file_.append(std::exchange(separator_, "\n,"));
        file_.append({text.data(), static_cast<size_t>(end - text.data()) - 1});
    }

    void write_node(NodeType type, uint32_t name, uint64_t id, size_t bytes, size_t edges) {
        write_numbers({static_cast<uint64_t>(type), name, id, bytes, edges, 0, 0});
    }

    void write_edge(EdgeType type, uint32_t name_or_index, uint32_t position) {
        write_numbers({static_cast<uint64_t>(type), name_or_index, position * kNodeFields});
    }

    void write_nodes() {
        write_node(NodeType::Synthetic, string(""), 1, 0, 2);
        write_node(NodeType::Object, string("(program)"), 2, 0, roots_.all().size());
        write_node(NodeType::Synthetic, string("(garbage)"), 4, 0, dead_count_);
        auto measure = measures_.begin();
        for_each_value([&](zend_refcounted* value) {
            const auto [bytes, edges] = *measure++;
            write_node(GC_TYPE(value) == IS_STRING ? NodeType::String : NodeType::Object, name_of(value),
                       ids_.of(value), bytes, edges);
        });
    }

    // A key that may not be shown, and any number, gives way to a count of the node's edges.
    void write_step(const Step& step, uint32_t index, uint32_t position) {
        if (step.kind == Step::Kind::Element) {
            write_edge(EdgeType::Element, index, position);
        } else if (step.kind == Step::Kind::Through) {
            write_edge(EdgeType::Internal, string("value"), position);
        } else {
            PointerMap& known = step.ce != nullptr ? property_names_ : key_names_;
            write_edge(EdgeType::Property, string_for(known, step.name, [&] { return name_in(step); }),
                       position);
        }
    }

    void write_edges() {
        write_edge(EdgeType::Element, 1, kProgram);
        write_edge(EdgeType::Element, 2, kGarbage);
        for (const Roots::Root& root : roots_.all()) {
            write_edge(EdgeType::Property, string(*root.name), positions_[root.node]);
        }
        for (NodeId node = 0, index = 0; node < positions_.size(); ++node) {
            if (positions_[node] != kNone && !alive_.contains(node)) {
                write_edge(EdgeType::Element, index++, positions_[node]);
            }
        }
        for_each_value([&](zend_refcounted* value) {
            uint32_t index = 0;
            // A viewer would take the garbage for a second holder of the live values that it points to.
            const bool is_dead = dead_count_ > 0 && !alive_.contains(heap_.find(value));
            read(value, [&](const Step& step, NodeId node) {
                if (is_dead && alive_.contains(node)) {
                    write_edge(EdgeType::Weak, string("from garbage"), positions_[node]);
                } else {
                    write_step(step, index++, positions_[node]);
                }
            });
        });
    }

    struct Measure {
        size_t bytes;
        size_t edges;
    };

    const HeapMap& heap_;
    const Literals& literals_;
    SnapshotIds& ids_;
    PrivateFile& file_;
    const zend_refcounted* session_ = session_reference();
    const Roots roots_;
    const Bitset alive_;
    // Of each node among those of the file, or kNone for a free slot of the object store.
    std::vector<uint32_t> positions_;
    std::vector<Measure> measures_;
    uint32_t node_count_ = kFirstValue;
    size_t dead_count_ = 0;
    std::string_view separator_;
    std::vector<const std::string*> strings_;
    std::unordered_map<std::string, uint32_t> string_positions_;
    PointerMap node_names_;
    PointerMap property_names_;
    PointerMap key_names_;
};

}  // namespace

uint64_t SnapshotIds::of(zend_refcounted* value) {
    if (GC_TYPE(value) == IS_OBJECT) {
        return uint64_t{as_object(value)->handle} * 2 + 1;
    }
    // No value is smaller.
    constexpr uintptr_t kSpacing = 16;
    constexpr uintptr_t kRegion = ZEND_MM_CHUNK_SIZE;
    const auto address = reinterpret_cast<uintptr_t>(value);
    const uint64_t region =
        regions_.try_emplace(address / kRegion, static_cast<uint32_t>(regions_.size())).first->second;
    return kReserved + (region * kRegion + address % kRegion) / kSpacing * 2;
}

std::error_code Snapshots::write(const char* path) {
    std::error_code error;
    const bool had_memory = try_allocating([&] {
        PrivateFile file(path);
        const bool has_read =
            file.error() || analyser_.with_map(Grain::finest(), [&](HeapMap& heap, const Literals& literals) {
                SnapshotWriter(heap, literals, ids_, file).write();
            });
        error = has_read ? file.finish() : std::make_error_code(std::errc::not_enough_memory);
    });
    return had_memory ? error : std::make_error_code(std::errc::not_enough_memory);
}

}  // namespace gcignore
