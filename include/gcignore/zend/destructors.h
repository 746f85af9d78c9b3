// Runs a destructor that a collection has left to us, as the collector would have run it.
#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// The caller holds a reference. The destructor cannot suspend the running fiber: before PHP 8.4 no switch is
// allowed, and from 8.4 it gets a fiber of its own, whose context is put in `running_in` first.
void run_destructor(zend_object* object, const zend_fiber_context*& running_in);

}  // namespace gcignore
