// The variables of the running program: values that are certainly alive.
//
// It leaves out whatever is hard to read safely at any moment (temporaries, constants, callbacks that
// extensions keep), so a caller may not take the rest of the heap for dead.
#pragma once

#include <functional>

#include "gcignore/engine/php.h"

namespace gcignore {

// A value may come more than once. Not for use after RSHUTDOWN, when the engine takes these tables apart.
void for_each_variable(const std::function<void(const zval*)>& visit);

}  // namespace gcignore
