#include "gcignore/api/functions.h"

#include "gcignore/api/arginfo.h"

const zend_function_entry* const gcignore::functions = ext_functions;
