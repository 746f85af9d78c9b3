#include "gcignore/zend/sizes.h"

#include <algorithm>
#include <array>

#include "gcignore/zend/guards.h"
#include "gcignore/zend/text.h"

#include <php_memory_streams.h>
#include <zend_alloc_sizes.h>

extern "C" {
#include <ext/spl/spl_array.h>
#include <ext/spl/spl_dllist.h>
#include <ext/spl/spl_fixedarray.h>
#include <ext/spl/spl_heap.h>
#include <ext/spl/spl_observer.h>
}

namespace gcignore {
namespace {

#define GCIGNORE_BIN_SIZE(number, size, elements, pages, x, y) size_t{size},
constexpr std::array kBinSizes = {ZEND_MM_BINS_INFO(GCIGNORE_BIN_SIZE, 0, 0)};
#undef GCIGNORE_BIN_SIZE

// The spl_ptr_llist of spl_dllist.c. The object's structure begins with a pointer to it.
struct LinkedList {
    void* head;
    void* tail;
    int count;
};

// A string can lie in a far larger block than it needs: sprintf() does not shorten its buffer.
size_t block_size(const void* block, size_t least) {
    return is_zend_mm() ? zend_mem_block_size(const_cast<void*>(block)) : rounded(least);
}

size_t size_of_elements(const HashTable* table) {
    return rounded(table_size(table) - sizeof(HashTable));
}

size_t size_of_stack(const _zend_vm_stack* page) {
    size_t bytes = 0;
    for (; page != nullptr; page = page->prev) {
        bytes += static_cast<size_t>(reinterpret_cast<const char*>(page->end) -
                                     reinterpret_cast<const char*>(page));
    }
    return bytes;
}

size_t size_of_stream(php_stream* stream) {
    const size_t own = rounded(sizeof(php_stream)) + rounded(stream->readbuflen);
    const std::string_view kind = stream->ops->label != nullptr ? stream->ops->label : "";
    if (kind == "MEMORY") {
        const zend_string* text = php_stream_memory_get_buffer(stream);
        return own + (ZSTR_IS_INTERNED(text) ? 0 : size_of(text));
    }
    // php_stream_temp_data begins with the stream that has the text.
    php_stream* inner = kind == "TEMP" ? *static_cast<php_stream**>(stream->abstract) : nullptr;
    return own + (inner != nullptr ? size_of_stream(inner) : 0);
}

}  // namespace

bool is_object_storage(const zend_class_entry* ce) {
    return instanceof_function(ce, spl_ce_SplObjectStorage) ||
           instanceof_function(ce, spl_ce_MultipleIterator);
}

size_t rounded(size_t size) {
    if (size == 0 || size > ZEND_MM_MAX_SMALL_SIZE) {
        return ZEND_MM_ALIGNED_SIZE_EX(size, size_t{ZEND_MM_PAGE_SIZE});
    }
    return *std::lower_bound(kBinSizes.begin(), kBinSizes.end(), size);
}

size_t size_of(const HashTable* table) {
    return rounded(sizeof(HashTable)) + size_of_elements(table);
}

size_t size_of(const zend_object* object) {
    return block_size(start_of(object), object->handlers->offset + least_size_of(object->ce));
}

size_t least_size_of(const zend_class_entry* ce) {
    return sizeof(zend_object) + zend_object_properties_size(const_cast<zend_class_entry*>(ce));
}

size_t size_of(const zend_string* text) {
    return (GC_FLAGS(text) & IS_STR_PERSISTENT) != 0 ? 0
                                                     : block_size(text, _ZSTR_STRUCT_SIZE(ZSTR_LEN(text)));
}

size_t size_of(const zend_resource* resource) {
    const bool is_stream = resource->type == php_file_le_stream() && resource->ptr != nullptr;
    return rounded(sizeof(zend_resource)) +
           (is_stream ? size_of_stream(static_cast<php_stream*>(resource->ptr)) : 0);
}

Storage storage_of(zend_object* object, Slots listed) {
    const zend_class_entry* ce = object->ce;
    if (ce->create_object == nullptr || ce == zend_ce_closure) {
        return {};
    }
    if (ce == zend_ce_generator) {
        const zend_execute_data* frame = reinterpret_cast<zend_generator*>(object)->execute_data;
        return {frame != nullptr ? block_size(frame, sizeof(zend_execute_data)) : 0};
    }
    if (ce == zend_ce_fiber) {
        const bool is_suspended =
            reinterpret_cast<zend_fiber*>(object)->context.status == ZEND_FIBER_STATUS_SUSPENDED;
        return {is_suspended ? ZEND_FIBER_VM_STACK_SIZE : 0};
    }
    if (is_weak_map(ce) || is_object_storage(ce)) {
        const HashTable* table = leading_table(object);
        const size_t entry = is_weak_map(ce) ? 0 : rounded(sizeof(void*) + sizeof(zval));
        return {size_of_elements(table) + entry * table->nNumOfElements, table->nNumOfElements};
    }
    if (instanceof_function(ce, spl_ce_SplDoublyLinkedList)) {
        const auto count = static_cast<size_t>((*reinterpret_cast<LinkedList**>(start_of(object)))->count);
        return {count * rounded(2 * sizeof(void*) + sizeof(zval)), count};
    }
    const auto count = static_cast<size_t>(listed.count);
    if (instanceof_function(ce, spl_ce_SplPriorityQueue)) {
        return {rounded(count * sizeof(zval)), count / 2};
    }
    const bool lists_its_storage =
        instanceof_function(ce, spl_ce_SplFixedArray) || instanceof_function(ce, spl_ce_SplHeap);
    return lists_its_storage ? Storage{rounded(count * sizeof(zval)), count} : Storage();
}

// Each of SPL's containers has a handler for this, but for SplObjectStorage, which begins with its table as
// WeakMap does. The handlers call count() if a subclass has its own, and for every subclass of SplMinHeap,
// SplMaxHeap and RecursiveArrayIterator. Even a built-in count() may end in a signal handler.
zend_long size_of_container(zend_object* object) {
    if (is_weak_map(object->ce) || is_object_storage(object->ce)) {
        return zend_hash_num_elements(leading_table(object));
    }
    if (const std::optional<size_t> size = size_of_heap(object)) {
        return static_cast<zend_long>(*size);
    }
    if (object->handlers->count_elements == nullptr ||
        instanceof_function(object->ce, spl_ce_RecursiveArrayIterator)) {
        return 0;
    }
    const auto* method =
        static_cast<zend_function*>(zend_hash_str_find_ptr(&object->ce->function_table, ZEND_STRL("count")));
    zend_long size = 0;
    const zend_module_entry* module = method != nullptr && method->type == ZEND_INTERNAL_FUNCTION
                                          ? method->internal_function.module
                                          : nullptr;
    // That of another extension may throw.
    if (module != nullptr && list_contains("SPL,ds", module->name)) {
        object->handlers->count_elements(object, &size);
    }
    return size;
}

// A chunk begins with its heap. Its first page has the map of all pages, which begins with its own entry.
std::optional<size_t> size_of_first_run(const void* chunk) {
    constexpr uint32_t kLarge = 0x40000000;
    constexpr uint32_t kSmall = 0x80000000;
    const auto* first = static_cast<const uint32_t*>(chunk);
    const uint32_t* end = first + ZEND_MM_PAGE_SIZE / sizeof(uint32_t);
    const uint32_t* map = std::find(first + sizeof(void*), end - ZEND_MM_PAGES, kLarge | 1U);
    if (*static_cast<zend_mm_heap* const*>(chunk) != zend_mm_get_heap() || *map != (kLarge | 1U) ||
        map[1] == 0) {
        return std::nullopt;
    }
    // The later pages of a run of small blocks have both bits.
    const uint32_t* after =
        std::find_if(map + 2, end, [](uint32_t page) { return page < (kSmall | kLarge); });
    return ZEND_MM_PAGE_SIZE *
           (map[1] < kSmall ? map[1] % ZEND_MM_PAGES : static_cast<size_t>(after - map - 1));
}

size_t size_of_engine_tables() {
    return rounded(EG(objects_store).size * sizeof(zend_object*)) + size_of_stack(EG(vm_stack)) +
           size_of_elements(&EG(symbol_table)) + size_of_elements(&EG(weakrefs)) +
           size_of_elements(&EG(regular_list));
}

size_t size_of_output_buffers() {
    size_t bytes = 0;
    for (int depth = 0; (OG(flags) & PHP_OUTPUT_ACTIVATED) != 0 && depth < OG(handlers).top; ++depth) {
        bytes += rounded(static_cast<php_output_handler**>(OG(handlers).elements)[depth]->buffer.size);
    }
    return bytes;
}

}  // namespace gcignore
