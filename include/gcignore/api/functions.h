#pragma once

#include "gcignore/engine/php.h"

namespace gcignore {

extern const zend_function_entry* const functions;

}  // namespace gcignore
