// Runs a destructor that a collection has left to us, as the collector would have run it.
#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// Call before destructors run under a built-in function. zend_generator_dtor_storage reads the `opline` of
// the running frame, which such a frame never sets.
inline void prepare_frame_for_destructors() {
    zend_execute_data* frame = EG(current_execute_data);
    if (frame != nullptr && frame->func != nullptr && !ZEND_USER_CODE(frame->func->type)) {
        frame->opline = nullptr;
    }
}

// The caller holds a reference. The destructor cannot suspend the running fiber: before PHP 8.4 no switch is
// allowed, and from 8.4 it gets a fiber of its own, whose context is put in `running_in` first.
void run_destructor(zend_object* object, const zend_fiber_context*& running_in);

}  // namespace gcignore
