#include "gcignore/api/parts.h"
#include "gcignore/zend/root_buffer.h"

using gcignore::Hiding;

// Programs call these for each object. Their common cases end in a tail call or none, and so need no frame.
namespace {

using gcignore::Hider;

zend_always_inline void finish_ignoring(const Hider& hider, zend_object* object, zval* return_value) {
    RETVAL_TRUE;
    if (gcignore::is_buffered(object) && !hider.collecting()) {
        gcignore::unbuffer(object);
    }
}

zend_never_inline void ignore_any(INTERNAL_FUNCTION_PARAMETERS) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    gcignore::Parts& parts = gcignore::enter();
    if (!parts.hider.hide(object, Hiding::Ignored)) {
        parts.admissions.warn_refused(object);
        RETURN_FALSE;
    }
    finish_ignoring(parts.hider, object, return_value);
}

zend_always_inline void unignore(Hider& hider, zend_object* object) {
    if (hider.hiding_of(object) == Hiding::Ignored) {
        hider.restore(object);
        if (GC_MAY_LEAK(object)) {
            gc_possible_root(gcignore::as_counted(object));
        }
    }
}

zend_never_inline void unignore_any(zend_execute_data* execute_data) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    unignore(gcignore::enter().hider, object);
}

// The object, or null if the call has to go the long way.
zend_always_inline zend_object* common_argument(const zend_execute_data* call, const Hider& hider) {
    const zval* argument = ZEND_CALL_ARG(call, 1);
    if (UNEXPECTED(ZEND_CALL_NUM_ARGS(call) != 1 || Z_TYPE_P(argument) != IS_OBJECT ||
                   hider.has_object_aside())) {
        return nullptr;
    }
    ZEND_ASSUME(Z_OBJ_P(argument) != nullptr);
    return Z_OBJ_P(argument);
}

}  // namespace

ZEND_FUNCTION(gc_ignore) {
    Hider& hider = *gcignore::this_thread<Hider>;
    zend_object* object = common_argument(execute_data, hider);
    if (EXPECTED(object != nullptr && hider.hide_plain(object, Hiding::Ignored))) {
        finish_ignoring(hider, object, return_value);
    } else {
        ignore_any(execute_data, return_value);
    }
}

ZEND_FUNCTION(gc_unignore) {
    Hider& hider = *gcignore::this_thread<Hider>;
    if (zend_object* object = common_argument(execute_data, hider)) {
        unignore(hider, object);
    } else {
        unignore_any(execute_data);
    }
}

ZEND_FUNCTION(gc_is_ignored) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    RETURN_BOOL(gcignore::enter().hider.hiding_of(object) == Hiding::Ignored);
}
