// Call frames, and the moments at which they cannot be read.
#pragma once

#include <functional>

#include "gcignore/engine/php.h"

namespace gcignore {

// `top` and its callers, as far as they still exist.
void for_each_frame(zend_execute_data* top, const std::function<void(zend_execute_data*)>& visit);

// Whether the frame, which may be null, is that of the built-in function `name`.
bool is_call_to(const zend_execute_data* frame, std::string_view name);

// Of a frame of PHP code: its variables are not all initialised.
bool is_unfinished(const zend_execute_data* frame);

// A variable may point to a freed reference.
bool is_rebinding(const zend_execute_data* frame);

// The $this of each method of a built-in class or its subclass, in `top` and its callers. Only the address
// may be used: a frame need not own its $this.
void for_each_receiver(zend_execute_data* top, const std::function<void(const zend_object*)>& visit);

// Generator::throw() drops the rest of a `yield from` before it marks the generator as running.
bool is_being_thrown_into(const zend_generator* generator);

// Whether a fiber's get_gc would misread `top` or one of its callers.
bool has_unreadable_frame(const zend_execute_data* top);

}  // namespace gcignore
