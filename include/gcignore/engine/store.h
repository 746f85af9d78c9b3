// Walks of the object store. A visitor must not run PHP code, which could move the store.
#pragma once

#include <array>
#include <utility>

#include "gcignore/core/bitset.h"
#include "gcignore/engine/php.h"

namespace gcignore {

inline uint32_t object_slots() {
    return EG(objects_store).top;
}

// False from the moment when free_obj starts to take the object apart.
inline bool is_whole(const zend_object* object) {
    return GC_REFCOUNT(object) > 0 && (OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) == 0;
}

// The same for any value. The slot of a value that is being destroyed may still point to it.
inline bool is_whole(const zend_refcounted* value) {
    if (GC_TYPE(value) == IS_OBJECT) {
        return is_whole(reinterpret_cast<const zend_object*>(value));
    }
    return GC_REFCOUNT(value) > 0 && (GC_TYPE(value) == IS_ARRAY || GC_TYPE(value) == IS_REFERENCE);
}

// A lazy object whose initializer failed points to its property table while that is being destroyed.
inline const HashTable* property_table_of(const zend_object* holder) {
    const HashTable* table = holder->properties;
    return table != nullptr && is_whole(reinterpret_cast<const zend_refcounted*>(table)) ? table : nullptr;
}

// Null unless the object is the engine's wrapper of an iterator.
inline zend_object_iterator* as_iterator(zend_object* object) {
    zval value;
    ZVAL_OBJ(&value, object);
    return object->handlers != &std_object_handlers ? zend_iterator_unwrap(&value) : nullptr;
}

// The whole object that has this handle now, or null.
inline zend_object* occupant_of(uint32_t handle) {
    zend_object* object = handle < object_slots() ? EG(objects_store).object_buckets[handle] : nullptr;
    return object != nullptr && IS_OBJ_VALID(object) && is_whole(object) ? object : nullptr;
}

// Visits the objects whose handles are not in `skipped`, and touches no other. Objects lie scattered, so
// each is fetched a few visits ahead. Returns the number of slots that it looked at.
//
// A count may be 0: the collector and the shutdown sequence leave an object to the next collection when its
// destructor drops its last reference.
template <typename Visit>
size_t for_each_object_except(const Bitset& skipped, Visit visit) {
    constexpr size_t kAhead = 16;
    std::array<zend_object*, kAhead> fetched{};
    size_t count = 0;
    size_t slots = 0;
    const auto advance = [&](zend_object* next) {
        zend_object* object = std::exchange(fetched[count++ % kAhead], next);
        if (object != nullptr && (OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) == 0) {
            visit(object);
        }
    };
    zend_object** buckets = EG(objects_store).object_buckets;
    skipped.for_each_absent(object_slots(), [&](size_t handle) {
        ++slots;
        // Handle 0 is never given out.
        if (handle != 0 && IS_OBJ_VALID(buckets[handle])) {
            prefetch(buckets[handle]);
            advance(buckets[handle]);
        }
    });
    for (size_t rest = 0; rest < kAhead; ++rest) {
        advance(nullptr);
    }
    return slots;
}

template <typename Visit>
void for_each_object(Visit visit) {
    for_each_object_except(Bitset(), visit);
}

}  // namespace gcignore
