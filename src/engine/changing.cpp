#include "gcignore/engine/changing.h"

#include <algorithm>

#include "gcignore/engine/variables.h"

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

}  // namespace

// Methods such as SplHeap::next() and CachingIterator::rewind() free a value and then run other code before
// they forget it. Stock PHP gets away with that unless a root leads to the object.
ChangingObjects ChangingObjects::now() {
    ChangingObjects changing;
    for_each_receiver([&](const zend_object* object) { changing.receivers_.push_back(object); });
    std::sort(changing.receivers_.begin(), changing.receivers_.end(), std::less<>());
    return changing;
}

bool ChangingObjects::contains(const zend_object* object) const {
    if (object->ce == zend_ce_generator) {
        return is_leaving_try_block(reinterpret_cast<const zend_generator*>(object));
    }
    return std::binary_search(receivers_.begin(), receivers_.end(), object, std::less<>());
}

}  // namespace gcignore
