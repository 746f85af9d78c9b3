#include "gcignore/engine/pins.h"

#include <algorithm>

#include "gcignore/core/allocation.h"
#include "gcignore/engine/children.h"

namespace gcignore {

// Takes over a reference. If memory runs out it is never given back, which leaks but is safe.
void Pins::pin(zend_refcounted* value) {
    static_cast<void>(try_allocating([&] { stack_.push_back(value); }));
}

// Pins values, never the property table: its INDIRECT entries die with the object.
void Pins::pin_children(zend_object* object) {
    const auto before = static_cast<ptrdiff_t>(stack_.size());
    for_each_value(children_of(object), [this](const zval* value) {
        if (zend_refcounted* child = container_in(value)) {
            GC_ADDREF(child);
            pin(child);
        }
    });
    // The stack then gives them back in the order in which reference counting would.
    std::reverse(stack_.begin() + before, stack_.end());
}

// Moving the elements out, where pinning would leave each a possible root, keeps the root buffer empty.
void Pins::take_elements(HashTable* array) {
    for (uint32_t position = array->nNumUsed; position-- > 0;) {
        zval* value = value_at(array, position);
        zend_refcounted* child = container_in(value);
        if (child == nullptr) {
            continue;
        }
        if (Z_ISREF_P(value)) {
            GC_ADDREF(child);
        } else {
            ZVAL_NULL(value);
        }
        pin(child);
    }
}

// Before a value dies its children move to the stack, so that its death frees nothing else.
void Pins::release_one(zend_refcounted* value) {
    if (GC_REFCOUNT(value) == 1 && GC_TYPE(value) == IS_ARRAY) {
        take_elements(as_array(value));
    } else if (GC_REFCOUNT(value) == 1) {
        zend_object* object = as_object(value);
        if ((OBJ_FLAGS(object) & IS_OBJ_DESTRUCTOR_CALLED) == 0) {
            run_destructor(object);
        }
        if (GC_REFCOUNT(object) == 1 && (OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) == 0) {
            pin_children(object);
        }
    }
    if (GC_DELREF(value) == 0) {
        rc_dtor_func(value);
    } else {
        gc_check_possible_root(value);
    }
}

// A destructor may collect again, or suspend its fiber, so nothing is carried across release_one. A nested
// call leaves the outer call's pins to it, or a chain of such destructors would recurse. A call from
// another fiber takes them all, since a suspended one may never resume.
void Pins::release(size_t before) {
    const zend_fiber_context* context = EG(current_fiber_context);
    const bool nested = releasing_in_ == context;
    const size_t floor = nested ? before : 0;
    while (stack_.size() > floor) {
        zend_refcounted* value = stack_.back();
        stack_.pop_back();
        releasing_in_ = context;
        release_one(value);
    }
    if (!nested) {
        *this = {};
    }
    release_get_gc_buffer();
}

}  // namespace gcignore
