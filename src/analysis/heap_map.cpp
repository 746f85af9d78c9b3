#include "gcignore/analysis/heap_map.h"

#include <cstring>
#include <functional>

#include "gcignore/zend/variables.h"

namespace gcignore {
namespace {

// Four billion of anything do not fit, which is reported as running out of memory.
uint32_t narrow(size_t number) {
    if (number >= kNone) {
        throw std::bad_alloc();
    }
    return static_cast<uint32_t>(number);
}

// `open` is the object, or null if it is shut. The reader never opens a WeakMap whose values need their keys.
template <typename Meet>
void add_insides(Holdings<Meet>& holdings, Slots internal, zend_object* open, const Grain& grain) {
    for (const zval& value : internal) {
        holdings.add_value(&value);
    }
    if (kWeakMapValuesNeedTheirKey && grain.is_fine && open != nullptr && is_weak_map(open->ce)) {
        for_each_weak_entry(
            open, [&](const zend_object* /*key*/, const zval* value) { holdings.add_value(value); });
    }
}

}  // namespace

HeapMap::HeapMap(Reader& reader, const Hider& hider, const Terms& terms)
    : reader_(reader), hider_(hider), terms_(terms), slots_(object_slots()) {
    graph_.nodes.reserve(size_t{slots_} + slots_ / 4);
    shut_.make_room(slots_);
    waiting_.make_room(slots_);
    if (terms.is_wary) {
        unfinished_.leave_out(&EG(symbol_table));
    }
    find_entries();
    for_each_object([this](zend_object* object) { read_object(object); });
    // An array that no object holds can still be a root.
    const auto add_node = [this](const zval* value) {
        if (is_readable(value)) {
            node_of(Z_COUNTED_P(value));
        }
    };
    // A call's reference to its object shows that the object is finished, but not that it is unused.
    const auto add_variable = [&](const zval* value, const Variable& variable) {
        add_node(value);
        if (Z_TYPE_P(value) == IS_OBJECT) {
            count_reference(Z_OBJ_HANDLE_P(value), variable.kind != Variable::Kind::Callee ? 1 : 0);
        }
    };
    for_each_variable(add_variable, terms.grain.is_fine ? Holding::AnyCounted : Holding::Container);
    for_each_constant([&](const zval* value) {
        if (Z_TYPE_P(value) == IS_ARRAY) {
            add_node(value);
        }
    });
    begin_node(slots_ - 1);
    read_others();
    open_waiting_objects();
    narrow(graph_.edges.size());
    finish_arrays();
    if (!terms.grain.is_fine) {
        shared_ids_ = {};
    }
    owners_ = std::vector<ClassId>();
}

template <typename Meet>
Holdings<Meet> HeapMap::holdings_for(Meet meet, const PointerMap* apart) {
    Holdings holdings(pending_, std::move(meet), apart, terms_.grain);
    holdings.beware(terms_.is_wary ? &unfinished_ : nullptr);
    return holdings;
}

void HeapMap::find_entries() {
    if (!kWeakMapValuesNeedTheirKey || terms_.grain.is_fine || zend_hash_num_elements(&EG(weakrefs)) == 0) {
        return;
    }
    for_each_object([this](zend_object* map) {
        if (map->handlers == &std_object_handlers || !is_weak_map(map->ce)) {
            return;
        }
        for_each_weak_entry(map, [&](const zend_object* key, const zval* value) {
            if (is_whole(key)) {
                const NodeId entry = narrow(slots_ + entries_.size());
                entries_.push_back(value);
                entry_edges_.emplace_back(map->handle, entry);
                entry_edges_.emplace_back(key->handle, entry);
            }
        });
    });
    std::sort(entry_edges_.begin(), entry_edges_.end(), std::greater<>());
}

// Free slots before it become nodes with nothing in them.
HeapGraph::Node& HeapMap::begin_node(NodeId id) {
    while (graph_.nodes.size() <= id) {
        graph_.nodes.push_back({narrow(graph_.edges.size())});
    }
    return graph_.nodes.back();
}

NodeId HeapMap::node_of(zend_refcounted* value, ClassId owner) {
    if (GC_TYPE(value) == IS_OBJECT) {
        return as_object(value)->handle;
    }
    const auto [id, added] = shared_ids_.insert(value, narrow(slots_ + entries_.size() + shared_.size()));
    if (added) {
        shared_.push_back(value);
        owners_.push_back(kNone);
    }
    ClassId& known = owners_[id - slots_ - entries_.size()];
    known = known != kNone ? known : owner;
    return id;
}

ClassId HeapMap::class_of(const zend_class_entry* ce) {
    const size_t known = classes_.size();
    const ClassId id = class_ids_.insert(ce, narrow(known)).first;
    for (bool added = id == known; added; ce = ce->parent) {
        classes_.push_back({ce});
        graph_.classes.emplace_back();
        added = false;
        if (ce->parent != nullptr) {
            std::tie(graph_.classes.back().parent, added) =
                class_ids_.insert(ce->parent, narrow(classes_.size()));
        }
    }
    // Ancestors were added after their descendants.
    for (size_t index = classes_.size(); index-- > known;) {
        HeapGraph::Class& type = graph_.classes[index];
        const bool inherits = type.parent != kNone && classes_[type.parent].ce->type == ZEND_USER_CLASS;
        type.family = inherits ? graph_.classes[type.parent].family : narrow(index);
    }
    return id;
}

ClassId HeapMap::count_instance(zend_object* object) {
    const ClassId type = class_of(object->ce);
    ClassUse& use = classes_[type];
    // The handlers of a half-made object may not be set.
    if (use.count++ == 0 && !terms_.is_wary) {
        graph_.classes[type].can_hide =
            Families::table_of(object) != nullptr || hider_.admissions().of(object).family != nullptr;
    }
    if (use.count == 1) {
        use.instance_size = may_be_half_made(object) ? least_size_of(object->ce) : size_of(object);
    }
    use.table_bytes += table_size(object->properties);
    use.property_tables += object->properties != nullptr ? 1 : 0;
    return type;
}

bool HeapMap::must_wait(zend_object* object) {
    if (may_be_half_made(object)) {
        return true;
    }
    const Readability readability = reader_.readability_of(object);
    return readability == Readability::Fragile || (terms_.is_wary && readability == Readability::Steady);
}

void HeapMap::read_object(zend_object* object) {
    fetch_children_of(object->handle + kLead);
    HeapGraph::Node& node = begin_node(object->handle);
    node.references = GC_REFCOUNT(object);
    node.type = as_iterator(object) != nullptr ? kNone : count_instance(object);
    node.hidden = hider_.handles().contains(object->handle) && hider_.hiding_of(object) != Hiding::Visible;
    if (is_buffered(object)) {
        graph_.roots.push_back(object->handle);
    }
    for (; !entry_edges_.empty() && entry_edges_.back().first == object->handle; entry_edges_.pop_back()) {
        graph_.edges.push_back(entry_edges_.back().second);
        node.has_entries = true;
    }

    ClassId owner = node.hidden ? kNone : node.type;
    auto holdings = holdings_for([&](zend_refcounted* held) { graph_.edges.push_back(node_of(held, owner)); },
                                 &terms_.skipped);
    const bool waits = must_wait(object);
    if (waits) {
        shut_.insert(object->handle);
        waiting_.insert(object->handle);
    }
    const Children children = waits ? properties_of(object) : reader_.children_of(object, ReadLevel::Patient);
    for (const zval& value : children.declared) {
        holdings.add_value(&value);
    }
    holdings.add_table(children.table);
    // The search for big arrays looks only at properties.
    owner = kNone;
    add_insides(holdings, children.internal, waits ? nullptr : object, terms_.grain);
    node.elements = narrow(holdings.elements() + (node.type == kNone ? 1 : 0));
}

void HeapMap::read_others() {
    const zend_refcounted* session = session_reference();
    for (size_t index = graph_.size() - slots_; index < entries_.size() + shared_.size(); ++index) {
        const NodeId id = narrow(slots_ + index);
        HeapGraph::Node& node = begin_node(id);
        const ClassId owner = index < entries_.size() ? kNone : owners_[index - entries_.size()];
        auto holdings = holdings_for(
            [&](zend_refcounted* held) { graph_.edges.push_back(node_of(held, owner)); }, &terms_.skipped);
        zend_refcounted* value = value_of(id);
        node.hidden = value != nullptr && terms_.skipped.contains(value);
        node.is_entry = value == nullptr;
        node.references = node.is_entry ? 2 : GC_REFCOUNT(value);
        if (node.is_entry) {
            holdings.add_value(entries_[index]);
        } else if (GC_TYPE(value) == IS_ARRAY) {
            holdings.add_elements(as_array(value));
        } else if (GC_TYPE(value) == IS_REFERENCE && value != session) {
            holdings.add_value(&reinterpret_cast<zend_reference*>(value)->val);
        }
        node.elements = narrow(holdings.elements());
    }
}

// A fragile object waits until all its references have been found, and any other for the first.
void HeapMap::count_reference(NodeId node, uint32_t found) {
    if (!waiting_.contains(node)) {
        return;
    }
    zend_object* object = as_object(value_of(node));
    if (reader_.readability_of(object) == Readability::Fragile &&
        (found_[node] += found) != GC_REFCOUNT(object)) {
        return;
    }
    waiting_.erase(node);
    if (terms_.is_wary) {
        unfinished_.leave_out(object);
    }
    openable_.push_back(node);
}

// Opening one may account for the references to another.
void HeapMap::open_waiting_objects() {
    size_t counted = 0;
    const auto count_new_edges = [&] {
        for (; counted < graph_.edges.size(); ++counted) {
            count_reference(graph_.edges[counted], 1);
        }
    };
    std::vector<std::pair<NodeId, NodeId>> late_edges;
    for (count_new_edges(); !openable_.empty(); count_new_edges()) {
        const NodeId node = openable_.back();
        openable_.pop_back();
        shut_.erase(node);
        const auto meet = [&](zend_refcounted* held) {
            late_edges.emplace_back(node, node_of(held));
            count_reference(late_edges.back().second, 1);
        };
        auto holdings = holdings_for(meet, nullptr);
        zend_object* object = as_object(value_of(node));
        if (const ClassId type = graph_.nodes[node].type; type != kNone) {
            classes_[type].instance_size = size_of(object);
        }
        const Children insides = reader_.insides_of(object, ReadLevel::Unused);
        add_insides(holdings, insides.internal, object, terms_.grain);
        holdings.add_table(insides.table);
        graph_.nodes[node].elements += narrow(holdings.elements());
        read_others();
    }
    splice(std::move(late_edges));
}

// Puts each edge after those that its node has, moving the rest up from the end.
void HeapMap::splice(std::vector<std::pair<NodeId, NodeId>> late_edges) {
    std::sort(late_edges.begin(), late_edges.end());
    std::vector<NodeId>& edges = graph_.edges;
    size_t end = edges.size();
    edges.resize(end + late_edges.size());
    auto free_end = edges.end();
    for (NodeId node = graph_.size(); !late_edges.empty();) {
        for (--node; !late_edges.empty() && late_edges.back().first == node; late_edges.pop_back()) {
            *--free_end = late_edges.back().second;
        }
        uint32_t& first = graph_.nodes[node].first_edge;
        const size_t count = end - first;
        free_end -= static_cast<ptrdiff_t>(count);
        std::memmove(edges.data() + (free_end - edges.begin()), edges.data() + first, count * sizeof(NodeId));
        end = std::exchange(first, narrow(free_end - edges.begin()));
    }
}

void HeapMap::finish_arrays() {
    for (NodeId id = narrow(slots_ + entries_.size()); id < graph_.size(); ++id) {
        zend_refcounted* value = value_of(id);
        if (is_buffered(value)) {
            graph_.roots.push_back(id);
        }
        if (GC_TYPE(value) == IS_ARRAY && graph_.nodes[id].elements >= terms_.big) {
            graph_.nodes[id].holder = owners_[id - slots_ - entries_.size()];
        }
    }
}

size_t HeapMap::size_of_leaf(zend_refcounted* value) const {
    const size_t size = GC_TYPE(value) == IS_STRING ? size_of(reinterpret_cast<zend_string*>(value))
                                                    : size_of(reinterpret_cast<zend_resource*>(value));
    const size_t holders = GC_REFCOUNT(value);
    return holders <= 1 || is_node(value) ? size : (size + holders / 2) / holders;
}

size_t HeapMap::bytes_of(NodeId object) const {
    return classes_[graph_.nodes[object].type].instance_size +
           table_size(as_object(value_of(object))->properties);
}

// What lies in the insides of a built-in object counts only if it is a node.
size_t HeapMap::bytes_with_contents(NodeId node, std::vector<const HashTable*>& pending) const {
    Holdings holdings(pending, [](const zend_refcounted* /*node*/) {});
    holdings.start_weighing();
    zend_refcounted* value = value_of(node);
    if (value != nullptr && GC_TYPE(value) == IS_ARRAY) {
        holdings.add_elements(as_array(value));
    } else if (value != nullptr && GC_TYPE(value) == IS_REFERENCE) {
        holdings.add_value(referent_of(value));
        return sizeof(zend_reference) + holdings.bytes();
    } else if (graph_.nodes[node].type != kNone) {
        for_each_value(properties_of(as_object(value)), [&](const zval* slot) { holdings.add_value(slot); });
        return bytes_of(node) + holdings.bytes();
    }
    return holdings.bytes();
}

}  // namespace gcignore
