// Reads the whole heap into a HeapGraph. Valid until PHP code runs.
//
// The nodes are the slots of the object store, by handle; then WeakMap entries; then other values. With a
// fine grain a WeakMap simply holds its values, and there are no entries.
#pragma once

#include <string>
#include <unordered_map>
#include <utility>

#include "gcignore/analysis/heap_graph.h"
#include "gcignore/analysis/holdings.h"
#include "gcignore/hiding/hider.h"
#include "gcignore/support/bitset.h"
#include "gcignore/support/pointer_map.h"

namespace gcignore {

class HeapMap {
public:
    struct ClassUse {
        const zend_class_entry* ce = nullptr;
        size_t instance_size = 0;
        size_t count = 0;
        size_t table_bytes = 0;
        size_t property_tables = 0;
    };

    // How many nodes ahead fetch_children_of() should be.
    static constexpr NodeId kLead = 8;

    struct Terms {
        // An array of this many elements is big.
        size_t big = 0;
        // The arrays that a young collection would skip.
        PointerMap skipped;
        // An allocation has failed, and may have left a built-in object half made. Only C code holds such an
        // object, so none is opened before a reference to it has been found in an ordinary place.
        bool is_wary = false;
        Grain grain;
    };

    // Not during a collection. Throws std::bad_alloc.
    HeapMap(Reader& reader, const Hider& hider, const Terms& terms);

    [[nodiscard]] const HeapGraph& graph() const { return graph_; }

    // For a caller that needs the room. What follows, down to bytes_of(), works without the graph.
    HeapGraph take_graph() { return std::move(graph_); }

    // By ClassId. An ancestor may have no instance of its own.
    [[nodiscard]] const std::vector<ClassUse>& classes() const { return classes_; }

    [[nodiscard]] std::string name_of(ClassId type) const {
        return std::string(view(classes_[type].ce->name));
    }

    // Null for a WeakMap entry. Not for a free slot of the store.
    [[nodiscard]] zend_refcounted* value_of(NodeId node) const {
        if (node < slots_) {
            return as_counted(EG(objects_store).object_buckets[node]);
        }
        return node - slots_ < entries_.size() ? nullptr : shared_[node - slots_ - entries_.size()];
    }

    // The same, and null for a slot without a whole object.
    [[nodiscard]] zend_refcounted* whole_value_of(NodeId node) const {
        return node < slots_ ? (node > 0 ? as_counted(occupant_of(node)) : nullptr) : value_of(node);
    }

    // Most of a reading is waiting for memory. Whoever goes through many nodes names one a little ahead here.
    void fetch_children_of(NodeId node) const {
        constexpr int kMostSlots = 16;
        const zend_object* object =
            node > 0 && node < slots_ ? EG(objects_store).object_buckets[node] : nullptr;
        if (object == nullptr || !IS_OBJ_VALID(object)) {
            return;
        }
        for (int slot = 0; slot < std::min(object->ce->default_properties_count, kMostSlots); ++slot) {
            if (const zval* value = object->properties_table + slot; Z_REFCOUNTED_P(value)) {
                prefetch(Z_COUNTED_P(value));
            }
        }
    }

    // The next six are for a fine grain. What a variable or a constant holds is a node whatever this one
    // says.
    [[nodiscard]] bool is_node(const zend_refcounted* value) const { return terms_.grain.is_node(value); }

    // kNone if the value is no node.
    [[nodiscard]] NodeId find(zend_refcounted* value) const {
        const uint32_t* id =
            GC_TYPE(value) == IS_OBJECT ? &as_object(value)->handle : shared_ids_.find(value);
        return id != nullptr ? *id : kNone;
    }

    // Whether it was safe to read more than the object's properties.
    [[nodiscard]] bool is_open(const zend_object* object) const { return !shut_.contains(object->handle); }

    [[nodiscard]] Children children_of(zend_object* object) const {
        return is_open(object) ? reader_.children_of(object, ReadLevel::Unused) : properties_of(object);
    }

    // Without its tables.
    [[nodiscard]] size_t size_of_object(const zend_object* object) const {
        return may_be_half_made(object) && !is_open(object) ? least_size_of(object->ce) : size_of(object);
    }

    // Of a string or a resource; or one holder's part, if it is shared and no node.
    [[nodiscard]] size_t size_of_leaf(zend_refcounted* value) const;

    // Of an object and its property table.
    [[nodiscard]] size_t bytes_of(NodeId object) const;

    // Of a dead node, with the strings and arrays that are part of it. `pending` is working space.
    [[nodiscard]] size_t bytes_with_contents(NodeId node, std::vector<const HashTable*>& pending) const;

private:
    [[nodiscard]] bool may_be_half_made(const zend_object* object) const {
        return terms_.is_wary && object->ce->create_object != nullptr;
    }

    template <typename Meet>
    Holdings<Meet> holdings_for(Meet meet, const PointerMap* apart);
    void find_entries();
    void read_object(zend_object* object);
    void read_others();
    bool must_wait(zend_object* object);
    void count_reference(NodeId node, uint32_t found);
    void open_waiting_objects();
    void splice(std::vector<std::pair<NodeId, NodeId>> late_edges);
    void finish_arrays();
    HeapGraph::Node& begin_node(NodeId id);
    NodeId node_of(zend_refcounted* value, ClassId owner = kNone);
    ClassId class_of(const zend_class_entry* ce);
    ClassId count_instance(zend_object* object);

    Reader& reader_;
    const Hider& hider_;
    const Terms& terms_;
    HeapGraph graph_;
    std::vector<ClassUse> classes_;
    uint32_t slots_ = 0;
    std::vector<const zval*> entries_;
    std::vector<zend_refcounted*> shared_;

    PointerMap shared_ids_;
    // The objects of which only the properties have been read.
    Bitset shut_;
    UnfinishedEntries unfinished_;

    // Only needed while reading.
    // Those of `shut_` that may yet be opened, and those that now can be.
    Bitset waiting_;
    std::vector<NodeId> openable_;
    // For a fragile object, the references that have been found.
    std::unordered_map<NodeId, uint32_t> found_;
    PointerMap class_ids_;
    // From maps and keys to entries, in descending order.
    std::vector<std::pair<NodeId, NodeId>> entry_edges_;
    // For each of `shared_`, the class of the first visible object found to hold it by way of a property.
    std::vector<ClassId> owners_;
    std::vector<const HashTable*> pending_;
};

}  // namespace gcignore
