#pragma once

#include <vector>

#include "gcignore/zend/php.h"

namespace gcignore {

// The closures and objects that spl_autoload_register() holds. It allocates on PHP's heap, so the limit must
// be lifted. Throws std::bad_alloc.
std::vector<zend_object*> list_autoloaders();

}  // namespace gcignore
