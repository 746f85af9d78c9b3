// Reads the whole heap into a HeapGraph. Valid until PHP code runs.
//
// The nodes are the slots of the object store, by handle; then WeakMap entries; then arrays and references.
#pragma once

#include <string>
#include <unordered_map>
#include <utility>

#include "gcignore/analysis/heap_graph.h"
#include "gcignore/heap/reader.h"
#include "gcignore/hiding/hider.h"
#include "gcignore/support/bitset.h"
#include "gcignore/support/pointer_map.h"

namespace gcignore {

class Snapshot {
public:
    struct ClassUse {
        const zend_class_entry* ce = nullptr;
        size_t instance_size = 0;
        size_t count = 0;
        size_t bytes = 0;
        size_t property_tables = 0;
    };

    struct Terms {
        // An array of this many elements is big.
        size_t big = 0;
        // The arrays that a young collection would skip.
        PointerMap skipped;
        // After an allocation has failed. An object that was being made or changed then still has a reference
        // from C code, so every object with insides of its own is treated as a fragile one.
        bool is_wary = false;
    };

    // Not during a collection. Throws std::bad_alloc.
    Snapshot(Reader& reader, const Hider& hider, const Terms& terms);

    [[nodiscard]] const HeapGraph& graph() const { return graph_; }

    // By ClassId. An ancestor may have no instance of its own.
    [[nodiscard]] const std::vector<ClassUse>& classes() const { return classes_; }

    [[nodiscard]] std::string name_of(ClassId type) const {
        return std::string(view(classes_[type].ce->name));
    }

    // The object, array or reference. Null for a WeakMap entry.
    [[nodiscard]] zend_refcounted* value_of(NodeId node) const;

    // Of an object and its property table.
    [[nodiscard]] size_t bytes_of(NodeId object) const;

    // Of a dead node, with the strings and arrays that are part of it. `pending` is working space.
    [[nodiscard]] size_t bytes_with_contents(NodeId node, std::vector<const HashTable*>& pending) const;

private:
    void find_entries();
    void read_object(zend_object* object);
    void read_others();
    void open_unused_objects();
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

    // Only needed while reading.
    // The fragile objects, and the references to each that have been found.
    std::unordered_map<NodeId, uint32_t> fragile_;
    PointerMap class_ids_;
    PointerMap shared_ids_;
    // From maps and keys to entries, in descending order.
    std::vector<std::pair<NodeId, NodeId>> entry_edges_;
    // For each of `shared_`, the class of the first visible object found to hold it by way of a property.
    std::vector<ClassId> owners_;
    std::vector<const HashTable*> pending_;
};

}  // namespace gcignore
