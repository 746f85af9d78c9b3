// Finds the nodes of a HeapGraph that some values lead to, through arrays and references that are not nodes.
#pragma once

#include <vector>

#include "gcignore/heap/reader.h"
#include "gcignore/support/pointer_map.h"
#include "gcignore/zend/sizes.h"
#include "gcignore/zend/store.h"
#include "gcignore/zend/unfinished.h"

namespace gcignore {

// Which values besides objects are nodes. Any other is part of the node that holds it.
struct Grain {
    // For the holders. The dominators can tell two large arrays of one object apart only if they are nodes.
    static constexpr Grain fine() { return {true, 16, SIZE_MAX}; }
    // For a snapshot, in which each step of a path is an edge.
    static constexpr Grain finest() { return {true, 0, 1024}; }

    // A short string that is shared is no node: each of its holders is given a part of its bytes.
    [[nodiscard]] bool is_node(const zend_refcounted* value) const {
        constexpr size_t kShortString = 64;
        const bool is_shared = GC_REFCOUNT(value) > 1;
        switch (GC_TYPE(value)) {
            case IS_OBJECT:
                return true;
            case IS_ARRAY:
                return is_shared ||
                       (is_fine ? reinterpret_cast<const HashTable*>(value)->nNumUsed >= least_elements
                                : is_buffered(value));
            case IS_STRING:
                return ZSTR_LEN(reinterpret_cast<const zend_string*>(value)) >=
                       (is_shared ? kShortString : least_length);
            default:
                return is_shared;
        }
    }

    // If not, the graph is the cycle collector's, and has no strings or resources.
    bool is_fine = false;
    // From these sizes on, an array or a string is a node though it is not shared.
    uint32_t least_elements = 0;
    size_t least_length = 0;
};

// `meet` takes each node as a zend_refcounted*, once for each reference to it. Throws std::bad_alloc.
template <typename Meet>
class Holdings {
public:
    // `pending` is working space, kept by the caller so that it is allocated once.
    // The arrays in `apart` are nodes too.
    Holdings(std::vector<const HashTable*>& pending, Meet meet, const PointerMap* apart = nullptr,
             Grain grain = {})
        : pending_(pending), meet_(std::move(meet)), apart_(apart), grain_(grain) {}

    void start_weighing() { weighs_ = true; }

    // After a failed allocation. May be null.
    void beware(UnfinishedEntries* unfinished) { unfinished_ = unfinished; }

    void add_value(const zval* value) {
        add(value);
        drain();
    }

    // A table that get_gc gave. Its entries are not array elements.
    void add_table(HashTable* table) {
        if (table == nullptr || (GC_FLAGS(table) & GC_IMMUTABLE) != 0 || !is_whole(as_counted(table))) {
            return;
        }
        if (grain_.is_fine ? GC_REFCOUNT(table) > 1 : is_node(table)) {
            meet_(as_counted(table));
        } else {
            add_keys(table);
            for_each_value(table, [this](const zval* value) { add_value(value); });
        }
    }

    void add_elements(const HashTable* array) {
        pending_.push_back(array);
        drain();
    }

    // In the arrays that were passed through.
    [[nodiscard]] size_t elements() const { return elements_; }

    // Of those arrays and of the strings. A shared string counts in part for each of its holders.
    [[nodiscard]] size_t bytes() const { return bytes_; }

private:
    [[nodiscard]] bool is_node(const HashTable* array) const {
        return grain_.is_node(reinterpret_cast<const zend_refcounted*>(array)) ||
               (apart_ != nullptr && apart_->contains(array));
    }

    // The first look at a table's entries.
    void add_keys(const HashTable* table) {
        if (unfinished_ != nullptr) {
            unfinished_->leave_out(table);
        }
        if (!grain_.is_fine || HT_HAS_STATIC_KEYS_ONLY(table)) {
            return;
        }
        for_each_element(table, 0, table->nNumUsed, [&](uint32_t position, const zval* value) {
            zend_string* key = Z_ISUNDEF_P(value) ? nullptr : key_at(table, position);
            if (key != nullptr && !ZSTR_IS_INTERNED(key) && grain_.is_node(as_counted(key))) {
                meet_(as_counted(key));
            }
        });
    }

    void add(const zval* value) {
        if (weighs_ && Z_TYPE_INFO_P(value) == IS_STRING_EX) {
            bytes_ += _ZSTR_STRUCT_SIZE(Z_STRLEN_P(value)) / Z_REFCOUNT_P(value);
        }
        if (Z_ISREF_P(value)) {
            if (!is_whole(Z_COUNTED_P(value)) || (!grain_.is_fine && container_in(value) == nullptr)) {
                return;
            }
            if (Z_REFCOUNT_P(value) > 1) {
                meet_(Z_COUNTED_P(value));
                return;
            }
            value = Z_REFVAL_P(value);
        }
        if (!(grain_.is_fine || Z_COLLECTABLE_P(value)) || !is_readable(value)) {
            return;
        }
        if (Z_TYPE_P(value) == IS_ARRAY && !is_node(Z_ARR_P(value))) {
            pending_.push_back(Z_ARR_P(value));
        } else if (Z_TYPE_P(value) == IS_ARRAY || grain_.is_node(Z_COUNTED_P(value))) {
            meet_(Z_COUNTED_P(value));
        }
    }

    void drain() {
        while (!pending_.empty()) {
            const HashTable* array = pending_.back();
            pending_.pop_back();
            elements_ += array->nNumOfElements;
            bytes_ += weighs_ ? table_size(array) : 0;
            add_keys(array);
            for_each_value(array, [this](const zval* value) { add(value); });
        }
    }

    std::vector<const HashTable*>& pending_;
    Meet meet_;
    const PointerMap* apart_;
    Grain grain_;
    UnfinishedEntries* unfinished_ = nullptr;
    bool weighs_ = false;
    size_t elements_ = 0;
    size_t bytes_ = 0;
};

}  // namespace gcignore
