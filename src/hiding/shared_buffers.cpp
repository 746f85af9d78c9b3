#include "gcignore/hiding/shared_buffers.h"

#include <array>
#include <mutex>

#include "gcignore/hiding/hider.h"

namespace gcignore {
namespace {

struct Guarded {
    const zend_object_handlers* handlers;
    zend_object_get_gc_t get_gc;
};

// ext-ds 2.0 has five kinds of object.
std::array<Guarded, 16> guarded{};

// No PHP code runs between the passes of one run, so they all get the same answer.
HashTable* guarded_get_gc(zend_object* object, zval** slots, int* count) {
    const Hider* hider = this_thread<Hider>;
    if (hider == nullptr || hider->count_up_to(Hiding::Ignored) == 0) {
        for (const Guarded& entry : guarded) {
            if (entry.handlers == object->handlers) {
                return entry.get_gc(object, slots, count);
            }
        }
    }
    return zend_std_get_gc(object, slots, count);
}

// Before PHP 8.3 only an object tells which table its class uses.
void guard_class(zend_class_entry* ce, size_t& count) {
    zend_object* object = ce->create_object(ce);
    auto* handlers = const_cast<zend_object_handlers*>(object->handlers);
    zend_object_release(object);
    if (handlers->get_gc != zend_std_get_gc && handlers->get_gc != guarded_get_gc && count < guarded.size()) {
        guarded[count++] = {handlers, handlers->get_gc};
        handlers->get_gc = guarded_get_gc;
    }
}

}  // namespace

const char* obstacle_to_automatic_mode() {
    return module_with_shared_buffers() != nullptr
               ? "ext-ds 2 makes the collector free live values unless it scans all of the heap"
               : nullptr;
}

void guard_shared_buffers() {
    static std::once_flag once;
    std::call_once(once, [] {
        const zend_module_entry* module = module_with_shared_buffers();
        if (module == nullptr) {
            return;
        }
        size_t count = 0;
        zval* entry = nullptr;
        ZEND_HASH_FOREACH_VAL(CG(class_table), entry) {
            auto* ce = static_cast<zend_class_entry*>(Z_PTR_P(entry));
            if (ce->type == ZEND_INTERNAL_CLASS && ce->info.internal.module == module &&
                (ce->ce_flags & ZEND_ACC_INTERFACE) == 0 && ce->create_object != nullptr) {
                guard_class(ce, count);
            }
        }
        ZEND_HASH_FOREACH_END();
    });
}

}  // namespace gcignore
