#include "gcignore/api/parts.h"
#include "gcignore/zend/root_buffer.h"

using gcignore::Hiding;

ZEND_FUNCTION(gc_ignore) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    gcignore::Parts& parts = gcignore::enter();
    if (UNEXPECTED(!parts.hider.hide(object, Hiding::Ignored))) {
        parts.admissions.warn_refused(object);
        RETURN_FALSE;
    }
    RETVAL_TRUE;
    if (gcignore::is_buffered(object) && !parts.hider.collecting()) {
        gcignore::unbuffer(object);
    }
}

ZEND_FUNCTION(gc_unignore) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    gcignore::Hider& hider = gcignore::enter().hider;
    if (hider.hiding_of(object) == Hiding::Ignored) {
        hider.restore(object);
        if (GC_MAY_LEAK(object)) {
            gc_possible_root(gcignore::as_counted(object));
        }
    }
}

ZEND_FUNCTION(gc_is_ignored) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    RETURN_BOOL(gcignore::enter().hider.hiding_of(object) == Hiding::Ignored);
}
