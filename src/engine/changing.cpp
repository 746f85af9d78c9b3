#include "gcignore/engine/changing.h"

#include <algorithm>

#include "gcignore/engine/frames.h"
#include "gcignore/engine/store.h"

extern "C" {
#include <ext/spl/spl_heap.h>

// Its header needs PCRE's, which may not be installed.
extern PHPAPI zend_class_entry* spl_ce_CachingIterator;
}

namespace gcignore {
namespace {

// On its way to a finally block, zend_generator_dtor_storage frees the temporaries of the try block and
// only then moves the generator on.
bool is_leaving_try_block(const zend_generator* generator) {
    const zend_execute_data* frame = generator->execute_data;
    if ((OBJ_FLAGS(&generator->std) & IS_OBJ_DESTRUCTOR_CALLED) == 0 || frame == nullptr ||
        (generator->flags & ZEND_GENERATOR_FORCED_CLOSE) != 0) {
        return false;
    }
    const zend_op_array& code = frame->func->op_array;
    const ptrdiff_t position = frame->opline - code.opcodes;
    return std::any_of(code.try_catch_array, code.try_catch_array + code.last_try_catch,
                       [position](const zend_try_catch_element& block) {
                           return block.try_op < position && position < block.finally_op;
                       });
}

// Null for a fiber that has resumed another: its frames are among the running ones.
zend_execute_data* suspended_frame_of(const zend_object* object) {
    const auto* fiber = reinterpret_cast<const zend_fiber*>(object);
    const bool is_suspended =
        fiber->context.status == ZEND_FIBER_STATUS_SUSPENDED && fiber->caller == nullptr;
    return is_suspended ? fiber->execute_data : nullptr;
}

bool is_heap(const zend_class_entry* ce) {
    return instanceof_function(ce, spl_ce_SplHeap) || instanceof_function(ce, spl_ce_SplPriorityQueue);
}

}  // namespace

bool frees_in_place(const zend_class_entry* ce) {
    return is_heap(ce) || instanceof_function(ce, spl_ce_CachingIterator);
}

// Methods such as SplHeap::next() and CachingIterator::rewind() free a value and then run other code before
// they forget it. Stock PHP gets away with that unless a root leads to the object.
void ChangingObjects::add_receivers(zend_execute_data* frame) {
    for_each_receiver(frame, [this](const zend_object* object) { receivers_.push_back(object); });
}

ChangingObjects ChangingObjects::now() {
    ChangingObjects changing;
    changing.add_receivers(EG(current_execute_data));
    std::sort(changing.receivers_.begin(), changing.receivers_.end(), std::less<>());
    return changing;
}

void ChangingObjects::search_store() {
    for_each_object([&](zend_object* object) {
        if (object->ce == zend_ce_fiber) {
            add_receivers(suspended_frame_of(object));
        } else if (const zend_object_iterator* iterator = as_iterator(object)) {
            if (Z_TYPE(iterator->data) == IS_OBJECT) {
                iterated_.push_back(Z_OBJ(iterator->data));
            }
        }
    });
    std::sort(receivers_.begin(), receivers_.end(), std::less<>());
    std::sort(iterated_.begin(), iterated_.end(), std::less<>());
}

bool ChangingObjects::contains(const zend_object* object) const {
    if (object->ce == zend_ce_generator) {
        const auto* generator = reinterpret_cast<const zend_generator*>(object);
        return is_leaving_try_block(generator) || is_being_thrown_into(generator);
    }
    if (object->ce == zend_ce_fiber && has_unreadable_frame(suspended_frame_of(object))) {
        return true;
    }
    // A foreach frees the top of a heap and compares the rest before it overwrites the top. The
    // iterator hides its reference from the collector, so stock PHP frees no such heap either.
    return std::binary_search(receivers_.begin(), receivers_.end(), object, std::less<>()) ||
           (std::binary_search(iterated_.begin(), iterated_.end(), object, std::less<>()) &&
            is_heap(object->ce));
}

}  // namespace gcignore
