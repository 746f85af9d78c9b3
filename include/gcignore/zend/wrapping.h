// Puts our code around built-in functions, where the engine has no hook. Only as the module starts.
#pragma once

#include <initializer_list>
#include <string_view>

#include "gcignore/zend/php.h"

namespace gcignore {

using Around = void (*)(zif_handler original, zend_execute_data* call, zval* result);

// Null unless `table` has such a function or method. The name is in lower case.
zend_internal_function* find_built_in(const HashTable* table, std::string_view name);

// Each name is a function or "class::method", in lower case. Those that this PHP lacks are left out. The
// engine copies handlers into subclasses and compiled code, so there is no way back.
void wrap(std::initializer_list<std::string_view> names, Around around);

// For a PHP that starts anew in the same process.
void forget_wrapped();

}  // namespace gcignore
