#include "gcignore/collect/pins.h"

#include <algorithm>
#include <utility>

#include "gcignore/heap/reader.h"
#include "gcignore/support/allocation.h"
#include "gcignore/zend/destructors.h"
#include "gcignore/zend/store.h"

namespace gcignore {
namespace {

// Takes over a reference. If memory runs out it is never given back, which leaks but is safe.
void pin(zend_refcounted* value, std::vector<zend_refcounted*>& stack) {
    static_cast<void>(try_allocating([&] { stack.push_back(value); }));
}

}  // namespace

// Pins values, never the property table: its INDIRECT entries die with the object.
void Pins::pin_children(zend_object* object, Stack& stack) {
    const auto before = static_cast<ptrdiff_t>(stack.size());
    for_each_value(all_children_of(object), [&](const zval* value) {
        if (zend_refcounted* child = container_in(value)) {
            GC_ADDREF(child);
            pin(child, stack);
        }
    });
    // The stack then gives them back in the order in which reference counting would.
    std::reverse(stack.begin() + before, stack.end());
}

void Pins::before_free(zend_object* object) {
    const size_t first = held_.size();
    pin_children(object, held_);
    if (held_.size() > first) {
        static_cast<void>(try_allocating([&] { holders_.push_back({object->handle, first, held_.size()}); }));
    }
}

// A holder that was only taken for dead may soon let go, and a destructor must not wait for a pin then. A
// root that overflows the buffer would start a collection, so the collector is off meanwhile.
void Pins::unpin_children_of_survivors() {
    const bool enabled = gc_enable(false);
    for (const Holder& holder : holders_) {
        const size_t end = occupant_of(holder.handle) != nullptr ? holder.end : holder.first;
        for (size_t index = holder.first; index < end; ++index) {
            if (GC_REFCOUNT(held_[index]) > 1) {
                GC_DELREF(held_[index]);
                gc_check_possible_root(std::exchange(held_[index], nullptr));
            }
        }
    }
    gc_enable(enabled);
    held_.erase(std::remove(held_.begin(), held_.end(), nullptr), held_.end());
}

bool Pins::collection_ended() {
    if (held_.empty()) {
        return false;
    }
    unpin_children_of_survivors();
    static_cast<void>(try_allocating([this] { due_.insert(due_.end(), held_.begin(), held_.end()); }));
    held_ = Stack();
    holders_ = std::vector<Holder>();
    return true;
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
        pin(child, due_);
    }
}

// Before a value dies its children move to the stack, so that its death frees nothing else.
void Pins::release_one(zend_refcounted* value) {
    if (GC_REFCOUNT(value) == 1 && GC_TYPE(value) == IS_ARRAY) {
        take_elements(as_array(value));
    } else if (GC_REFCOUNT(value) == 1) {
        zend_object* object = as_object(value);
        if ((OBJ_FLAGS(object) & IS_OBJ_DESTRUCTOR_CALLED) == 0) {
            run_destructor(object, releasing_in_);
        }
        if (GC_REFCOUNT(object) == 1 && (OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) == 0) {
            pin_children(object, due_);
        }
    }
    if (GC_DELREF(value) == 0) {
        rc_dtor_func(value);
    } else {
        gc_check_possible_root(value);
    }
}

// A destructor may collect again, or be switched away from, so nothing is carried across release_one. A
// nested call leaves the outer call's pins to it, or a chain of such destructors would recurse. A call from
// another fiber takes them all, since a suspended one may never resume.
void Pins::release(size_t before, Deadline& deadline) {
    const zend_fiber_context* context = EG(current_fiber_context);
    prepare_frame_for_destructors();
    const bool nested = releasing_in_ == context;
    const size_t floor = nested ? before : 0;
    for (bool goes_on = true; goes_on && due_.size() > floor; goes_on = !deadline.passed()) {
        zend_refcounted* value = due_.back();
        due_.pop_back();
        releasing_in_ = context;
        release_one(value);
    }
    if (!nested) {
        releasing_in_ = nullptr;
    }
    if (due_.empty()) {
        due_ = Stack();
    }
    release_get_gc_buffer();
}

}  // namespace gcignore
