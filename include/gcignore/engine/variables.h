// The variables of the running program: values that are certainly alive.
//
// It leaves out whatever is hard to read safely at any moment (temporaries, constants, callbacks that
// extensions keep), so a caller may not take the rest of the heap for dead.
#pragma once

#include <functional>

#include "gcignore/engine/php.h"

namespace gcignore {

// A value may come more than once. There are none once the engine has begun to take these tables apart.
void for_each_variable(const std::function<void(const zval*)>& visit);

// Constants, default values of properties, and literals. Without opcache their arrays can be roots.
void for_each_constant(const std::function<void(const zval*)>& visit);

// The reference behind $_SESSION, or null. No walk may follow it: session_unset() empties its array with
// zend_hash_clean, which leaves freed values in place until it ends.
const zend_refcounted* session_reference();

}  // namespace gcignore
