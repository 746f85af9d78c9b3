// Reads what an object or array holds, as the stock collector would see it, and changes nothing.
#pragma once

#include "gcignore/engine/php.h"
#include "gcignore/engine/tables.h"

namespace gcignore {

struct Slots {
    zval* first = nullptr;
    int count = 0;

    [[nodiscard]] zval* begin() const { return first; }
    [[nodiscard]] zval* end() const { return first + count; }
};

// The three parts never overlap. `internal` may lie in the engine's shared get_gc buffer, so it is valid
// until the next children_of; call release_get_gc_buffer after the last.
struct Children {
    Slots declared;
    Slots internal;
    HashTable* table = nullptr;
};

// Declared and dynamic properties only.
inline Children properties_of(zend_object* object) {
    if (object->properties != nullptr) {
        return {{}, {}, object->properties};
    }
    return {{object->properties_table, object->ce->default_properties_count}, {}, nullptr};
}

Children children_from_get_gc(zend_object* object);

// Sees through hiding. Builds no property table and initialises no lazy object.
inline Children children_of(zend_object* object) {
    if (original_handlers_of(object)->get_gc == zend_std_get_gc && !is_lazy(object)) {
        return properties_of(object);
    }
    return children_from_get_gc(object);
}

template <typename Visit>
void for_each_value(const HashTable* table, uint32_t first, uint32_t end, const Visit& visit) {
    const size_t size = element_size(table);
    char* element = reinterpret_cast<char*>(table->arData) + first * size;
    for (uint32_t left = end - first; left > 0; --left, element += size) {
        visit(behind_indirect(reinterpret_cast<zval*>(element)));
    }
}

template <typename Visit>
void for_each_value(const HashTable* table, const Visit& visit) {
    for_each_value(table, 0, table->nNumUsed, visit);
}

template <typename Visit>
void for_each_slot(const Children& children, Visit visit) {
    for (zval& slot : children.declared) {
        visit(&slot);
    }
    for (zval& slot : children.internal) {
        visit(&slot);
    }
}

template <typename Visit>
void for_each_value(const Children& children, const Visit& visit) {
    for_each_slot(children, visit);
    if (children.table != nullptr) {
        for_each_value(children.table, visit);
    }
}

// The object or mutable array in `value`, behind any reference: all that can be part of a cycle.
inline zend_refcounted* container_in(const zval* value) {
    ZVAL_DEREF(value);
    return Z_COLLECTABLE_P(value) ? Z_COUNTED_P(value) : nullptr;
}

inline zend_object* as_object(zend_refcounted* value) {
    return reinterpret_cast<zend_object*>(value);
}

inline HashTable* as_array(zend_refcounted* value) {
    return reinterpret_cast<HashTable*>(value);
}

template <typename Counted>
zend_refcounted* as_counted(Counted* value) {
    return reinterpret_cast<zend_refcounted*>(value);
}

}  // namespace gcignore
