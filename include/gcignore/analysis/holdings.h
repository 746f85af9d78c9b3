// Finds the nodes of a HeapGraph that some values lead to, through arrays and references that are not nodes.
#pragma once

#include <vector>

#include "gcignore/heap/reader.h"
#include "gcignore/support/pointer_map.h"
#include "gcignore/zend/store.h"

namespace gcignore {

// Of an array or a property table, without what it holds.
inline size_t table_size(const HashTable* table) {
    if (table == nullptr) {
        return 0;
    }
    const size_t data = HT_HASH_SIZE(table->nTableMask) + table->nTableSize * element_size(table);
    return sizeof(HashTable) + ((HT_FLAGS(table) & HASH_FLAG_UNINITIALIZED) != 0 ? 0 : data);
}

// `meet` takes each node as a zend_refcounted*, once for each reference to it. Throws std::bad_alloc.
template <typename Meet>
class Holdings {
public:
    // `pending` is working space, kept by the caller so that it is allocated once.
    // The arrays in `apart` are nodes too.
    Holdings(std::vector<const HashTable*>& pending, Meet meet, const PointerMap* apart = nullptr)
        : pending_(pending), meet_(std::move(meet)), apart_(apart) {}

    // Only for dead values, which no code can be in the middle of changing: it reads their strings.
    void start_weighing() { weighs_ = true; }

    void add_value(const zval* value) {
        add(value);
        drain();
    }

    // A table that get_gc gave. Its entries are not array elements.
    void add_table(HashTable* table) {
        if (table == nullptr || (GC_FLAGS(table) & GC_IMMUTABLE) != 0 || !is_whole(as_counted(table))) {
            return;
        }
        if (is_node(table)) {
            meet_(as_counted(table));
        } else {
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
        return GC_REFCOUNT(array) > 1 || is_buffered(array) || (apart_ != nullptr && apart_->contains(array));
    }

    void add(const zval* value) {
        if (weighs_ && Z_TYPE_INFO_P(value) == IS_STRING_EX) {
            bytes_ += _ZSTR_STRUCT_SIZE(Z_STRLEN_P(value)) / Z_REFCOUNT_P(value);
        }
        if (Z_ISREF_P(value)) {
            if (!is_whole(Z_COUNTED_P(value)) || container_in(value) == nullptr) {
                return;
            }
            if (Z_REFCOUNT_P(value) > 1) {
                meet_(Z_COUNTED_P(value));
                return;
            }
            value = Z_REFVAL_P(value);
        }
        if (!Z_COLLECTABLE_P(value) || !is_whole(Z_COUNTED_P(value))) {
            return;
        }
        if (Z_TYPE_P(value) == IS_ARRAY && !is_node(Z_ARR_P(value))) {
            pending_.push_back(Z_ARR_P(value));
        } else {
            meet_(Z_COUNTED_P(value));
        }
    }

    void drain() {
        while (!pending_.empty()) {
            const HashTable* array = pending_.back();
            pending_.pop_back();
            elements_ += array->nNumOfElements;
            bytes_ += weighs_ ? table_size(array) : 0;
            for_each_value(array, [this](const zval* value) { add(value); });
        }
    }

    std::vector<const HashTable*>& pending_;
    Meet meet_;
    const PointerMap* apart_;
    bool weighs_ = false;
    size_t elements_ = 0;
    size_t bytes_ = 0;
};

}  // namespace gcignore
