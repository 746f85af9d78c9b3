#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

extern const zend_function_entry* const functions;

}  // namespace gcignore
