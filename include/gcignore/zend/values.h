// Small helpers for the engine's values.
#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

struct Slots {
    zval* first = nullptr;
    int count = 0;

    [[nodiscard]] zval* begin() const { return first; }
    [[nodiscard]] zval* end() const { return first + count; }
};

inline zend_object* as_object(zend_refcounted* value) {
    return reinterpret_cast<zend_object*>(value);
}

inline HashTable* as_array(zend_refcounted* value) {
    return reinterpret_cast<HashTable*>(value);
}

inline zval* referent_of(zend_refcounted* reference) {
    return &reinterpret_cast<zend_reference*>(reference)->val;
}

template <typename Counted>
zend_refcounted* as_counted(Counted* value) {
    return reinterpret_cast<zend_refcounted*>(value);
}

// False from the moment when free_obj starts to take the object apart.
inline bool is_whole(const zend_object* object) {
    return GC_REFCOUNT(object) > 0 && (OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) == 0;
}

// The same for any value. While a value's destruction runs a destructor, its old slot may still point to it.
inline bool is_whole(const zend_refcounted* value) {
    if (GC_TYPE(value) == IS_OBJECT) {
        return is_whole(reinterpret_cast<const zend_object*>(value));
    }
    return GC_REFCOUNT(value) > 0 && (GC_TYPE(value) == IS_ARRAY || GC_TYPE(value) == IS_REFERENCE);
}

// Whether the slot holds an object, a mutable array or a reference: anything that can lead into a cycle.
inline bool leads_on(const zval* slot) {
    return Z_COLLECTABLE_P(slot) || Z_ISREF_P(slot);
}

// Whether the slot holds a counted value of the program's, and its destruction has not begun.
inline bool is_readable(const zval* slot) {
    if (!Z_REFCOUNTED_P(slot) || GC_TYPE(Z_COUNTED_P(slot)) != Z_TYPE_P(slot)) {
        return false;
    }
    const bool is_leaf = Z_TYPE_P(slot) == IS_STRING || Z_TYPE_P(slot) == IS_RESOURCE;
    return is_leaf ? Z_REFCOUNT_P(slot) > 0 : is_whole(Z_COUNTED_P(slot));
}

// Null for an integer key.
inline zend_string* key_at(const HashTable* table, uint32_t position) {
    return (HT_FLAGS(table) & HASH_FLAG_PACKED) != 0 ? nullptr : table->arData[position].key;
}

// The object or mutable array in `value`, behind any reference.
inline zend_refcounted* container_in(const zval* value) {
    ZVAL_DEREF(value);
    return Z_COLLECTABLE_P(value) ? Z_COUNTED_P(value) : nullptr;
}

// `visit` takes each position from `first` to before `end`, and the value there.
template <typename Visit>
void for_each_element(const HashTable* table, uint32_t first, uint32_t end, const Visit& visit) {
    const size_t size = element_size(table);
    char* element = reinterpret_cast<char*>(table->arData) + first * size;
    for (uint32_t position = first; position < end; ++position, element += size) {
        visit(position, behind_indirect(reinterpret_cast<zval*>(element)));
    }
}

template <typename Visit>
void for_each_value(const HashTable* table, const Visit& visit) {
    for_each_element(table, 0, table->nNumUsed, [&](uint32_t /*position*/, zval* value) { visit(value); });
}

}  // namespace gcignore
