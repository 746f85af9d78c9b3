#include <cmath>

#include "gcignore/api/parts.h"

namespace {

// Null, with an exception thrown, unless the argument names something that can have instances.
zend_class_entry* class_named_by(zval* argument, uint32_t number) {
    zend_string* name = nullptr;
    if (!zend_parse_arg_str(argument, &name, false, number)) {
        zend_wrong_parameter_type_error(number, Z_EXPECTED_STRING, argument);
        return nullptr;
    }
    zend_class_entry* ce = zend_lookup_class(name);
    if (EG(exception) != nullptr) {
        return nullptr;
    }
    if (ce == nullptr || (ce->ce_flags & ZEND_ACC_TRAIT) != 0) {
        zend_argument_value_error(number, "must name a class or an interface, but \"%s\" is %s",
                                  ZSTR_VAL(name), ce == nullptr ? "unknown" : "a trait");
        return nullptr;
    }
    return ce;
}

}  // namespace

ZEND_FUNCTION(GcIgnore_freeze) {
    zval* names = nullptr;
    uint32_t count = 0;
    ZEND_PARSE_PARAMETERS_START(0, -1)
    Z_PARAM_VARIADIC('*', names, count)
    ZEND_PARSE_PARAMETERS_END();

    // On the request's heap, since an autoloader may end in a fatal error.
    auto* classes = static_cast<zend_class_entry**>(safe_emalloc(count, sizeof(void*), 0));
    for (uint32_t index = 0; index < count && EG(exception) == nullptr; ++index) {
        classes[index] = class_named_by(&names[index], index + 1);
    }
    if (EG(exception) == nullptr) {
        RETVAL_LONG(static_cast<zend_long>(gcignore::enter().scheduler.freeze({classes, count})));
    }
    efree(classes);
}

ZEND_FUNCTION(GcIgnore_unfreeze) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(gcignore::enter().scheduler.unfreeze()));
}

ZEND_FUNCTION(GcIgnore_is_frozen) {
    zend_object* object = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_OBJ(object)
    ZEND_PARSE_PARAMETERS_END();

    const gcignore::Hiding hiding = gcignore::enter().hider.hiding_of(object);
    RETURN_BOOL(hiding == gcignore::Hiding::Frozen || hiding == gcignore::Hiding::AutoFrozen);
}

ZEND_FUNCTION(GcIgnore_collect_full) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(static_cast<zend_long>(gcignore::enter().scheduler.collect_full()));
}

ZEND_FUNCTION(GcIgnore_step) {
    double seconds = 0;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_DOUBLE(seconds)
    ZEND_PARSE_PARAMETERS_END();

    if (!std::isfinite(seconds) || seconds < 0) {
        zend_argument_value_error(1, "must be a finite number that is not negative");
        return;
    }
    RETURN_BOOL(gcignore::enter().scheduler.step(seconds));
}
