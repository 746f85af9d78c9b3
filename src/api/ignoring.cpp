#include "gcignore/engine/hiding.h"

using gcignore::Hiding;

ZEND_FUNCTION(gc_ignore) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    if (EXPECTED(gcignore::ignore(object))) {
        RETURN_TRUE;
    }
    gcignore::warn_refused(object);
    RETURN_FALSE;
}

ZEND_FUNCTION(gc_unignore) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    if (gcignore::hiding_of(object) == Hiding::Ignored) {
        gcignore::reveal(object);
    }
}

ZEND_FUNCTION(gc_is_ignored) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    RETURN_BOOL(gcignore::hiding_of(object) == Hiding::Ignored);
}
