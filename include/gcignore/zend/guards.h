// Keeps PHP's collector out of generators and heaps while they are in the middle of a change.
//
// Both can show it a value that they have freed. In stock PHP that takes a collection at just that moment,
// which is rare; ours come more often. The object's own state tells, whatever stack is changing it. It is in
// use and so alive, and nothing is lost if it shows nothing.
#pragma once

#include <optional>

#include "gcignore/zend/php.h"

namespace gcignore {

// Process-wide, before any object of theirs is hidden.
void guard_changing_objects();

// How many elements it has, if it is one of SPL's heaps.
std::optional<size_t> size_of_heap(const zend_object* object);

}  // namespace gcignore
