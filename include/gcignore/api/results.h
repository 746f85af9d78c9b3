#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

inline void add_count(zval* array, const char* key, size_t count) {
    add_assoc_long(array, key, static_cast<zend_long>(count));
}

}  // namespace gcignore
