// What values and the engine's own tables take of PHP's heap, with the allocator's rounding.
#pragma once

#include <optional>

#include "gcignore/zend/values.h"

namespace gcignore {

// Of an array or a property table, without what it holds, and not rounded.
inline size_t table_size(const HashTable* table) {
    if (table == nullptr) {
        return 0;
    }
    const size_t data = HT_HASH_SIZE(table->nTableMask) + table->nTableSize * element_size(table);
    return sizeof(HashTable) + ((HT_FLAGS(table) & HASH_FLAG_UNINITIALIZED) != 0 ? 0 : data);
}

bool is_object_storage(const zend_class_entry* ce);

// What the allocator hands out for a request of `size`.
size_t rounded(size_t size);

// Each leaves out the values that its argument holds. An object's size leaves out its tables too.
size_t size_of(const HashTable* table);
size_t size_of(const zend_object* object);
size_t size_of(const zend_string* text);
// With the buffers of a stream.
size_t size_of(const zend_resource* resource);

// Of any instance, at least. It is all that can be said of a half-made object, which may have no handlers
// yet.
size_t least_size_of(const zend_class_entry* ce);

// What a built-in object has allocated to hold its values.
struct Storage {
    size_t bytes = 0;
    size_t elements = 0;
};

// `listed` is what the object's get_gc has just given.
Storage storage_of(zend_object* object, Slots listed);

// 0 unless a built-in container can tell without running PHP code.
zend_long size_of_container(zend_object* object);

// Of the run of pages for which the allocator has taken `chunk`, as zend_mm_alloc_pages names it in its
// error. Nothing if that has been freed, or if the chunk is one huge block.
std::optional<size_t> size_of_first_run(const void* chunk);

// The object store, the stack, and the tables of globals and weak references.
size_t size_of_engine_tables();

size_t size_of_output_buffers();

}  // namespace gcignore
