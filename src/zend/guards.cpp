#include "gcignore/zend/guards.h"

#include <array>
#include <type_traits>
#include <utility>

#include "gcignore/zend/frames.h"

extern "C" {
#include <ext/spl/spl_heap.h>
}

namespace gcignore {
namespace {

// The start of spl_ptr_heap in spl_heap.c, to which the first field of a heap object points.
struct HeapHeader {
    void* elements;
    std::array<void*, 3> functions;
    std::conditional_t<(PHP_VERSION_ID >= 80500), size_t, int> count;
    int flags;
};

const HeapHeader& header_of(const zend_object* heap) {
    return **reinterpret_cast<const HeapHeader* const*>(start_of(heap));
}

// SPL_HEAP_WRITE_LOCKED, from 8.2.25 and 8.3.13. It is set while the heap calls compare() or a destructor.
bool is_locked_heap(const zend_object* heap) {
    constexpr int kWriteLocked = 2;
    return (header_of(heap).flags & kWriteLocked) != 0;
}

// Before PHP 8.3 only an object tells which table its class uses. There may be no object store yet.
zend_object_handlers* handlers_of(zend_class_entry* ce) {
    const zend_objects_store store = EG(objects_store);
    zend_objects_store_init(&EG(objects_store), 2);
    zend_object* object = ce->create_object(ce);
    auto* handlers = const_cast<zend_object_handlers*>(object->handlers);
    GC_ADD_FLAGS(object, IS_OBJ_DESTRUCTOR_CALLED);
    zend_object_release(object);
    zend_objects_store_destroy(&EG(objects_store));
    EG(objects_store) = store;
    return handlers;
}

// `Number` gives each class a function of its own.
template <int Number, bool (*IsChanging)(const zend_object*)>
void guard(zend_class_entry* ce) {
    static zend_object_get_gc_t original = nullptr;
    constexpr zend_object_get_gc_t kGuarded = [](zend_object* object, zval** slots, int* count) {
        *slots = nullptr;
        *count = 0;
        return IsChanging(object) ? nullptr : original(object, slots, count);
    };
    if (zend_object_handlers* handlers = handlers_of(ce); handlers->get_gc != kGuarded) {
        original = std::exchange(handlers->get_gc, kGuarded);
    }
}

}  // namespace

std::optional<size_t> size_of_heap(const zend_object* object) {
    return is_heap(object->ce) ? std::optional(static_cast<size_t>(header_of(object).count)) : std::nullopt;
}

void guard_changing_objects() {
    guard<0, has_unreadable_frames>(zend_ce_generator);
    guard<1, is_locked_heap>(spl_ce_SplHeap);
    guard<2, is_locked_heap>(spl_ce_SplPriorityQueue);
}

}  // namespace gcignore
