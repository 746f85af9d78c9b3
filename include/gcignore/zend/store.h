// Walks of the object store. A visitor must not run PHP code, which could move the store.
#pragma once

#include <array>

#include "gcignore/support/bitset.h"
#include "gcignore/support/time.h"
#include "gcignore/zend/values.h"

namespace gcignore {

constexpr size_t kCacheLine = 64;

inline uint32_t object_slots() {
    return EG(objects_store).top;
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

// With its first properties.
inline void prefetch_object(const void* object) {
    prefetch(object);
    prefetch(static_cast<const char*>(object) + kCacheLine);
}

// A walk that can stop and go on later, whatever the program has done in between.
class StoreWalk {
public:
    // Visits the objects whose handles `select` picks, and touches no other: select(n) has one bit for each
    // of the 64 handles from 64 * n. Stops after a visit that returns false, or at the deadline. Returns
    // whether it reached the end.
    //
    // A count may be 0: the collector and the shutdown sequence leave an object to the next collection when
    // its destructor drops its last reference.
    template <typename Select, typename Visit>
    bool advance(Deadline& deadline, Select select, Visit visit) {
        for (bool goes_on = true; next_ < object_slots(); goes_on = goes_on && !deadline.passed()) {
            if (!goes_on) {
                return false;
            }
            // Objects lie scattered, so a handful are asked for before the first is read.
            std::array<zend_object*, kHandful> objects;  // NOLINT(cppcoreguidelines-pro-type-member-init)
            const size_t count = fetch(select, objects);
            for (size_t index = 0; index < count; ++index) {
                zend_object* object = objects[index];
                if ((OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) == 0 && (!visit(object) || deadline.passed())) {
                    next_ = object->handle + 1;
                    return false;
                }
            }
        }
        return true;
    }

private:
    static constexpr size_t kHandful = Bitset::kBits;
    // Bounds a step that finds nothing.
    static constexpr size_t kWordsPerStep = 16;

    template <typename Select>
    size_t fetch(Select& select, std::array<zend_object*, kHandful>& objects) {
        zend_object** buckets = EG(objects_store).object_buckets;
        const size_t end = object_slots();
        size_t count = 0;
        for (size_t words = 0; words < kWordsPerStep && next_ < end && count < kHandful / 2; ++words) {
            const size_t base = next_ - next_ % Bitset::kBits;
            uint64_t chosen = select(base / Bitset::kBits) & ~uint64_t{0} << (next_ - base);
            next_ = base + Bitset::kBits;
            for (; chosen != 0; chosen &= chosen - 1) {
                const size_t handle = base + lowest_bit(chosen);
                if (handle >= end || count == kHandful) {
                    next_ = handle;
                    return count;
                }
                if (IS_OBJ_VALID(buckets[handle])) {
                    prefetch_object(buckets[handle]);
                    objects[count++] = buckets[handle];
                }
            }
        }
        return count;
    }

    // Handle 0 is never given out.
    size_t next_ = 1;
};

template <typename Select, typename Visit>
void for_each_object(Select select, Visit visit) {
    Deadline never(kForever);
    StoreWalk().advance(never, select, [&](zend_object* object) {
        visit(object);
        return true;
    });
}

template <typename Visit>
void for_each_object(Visit visit) {
    for_each_object([](size_t /*word*/) { return ~uint64_t{0}; }, visit);
}

}  // namespace gcignore
