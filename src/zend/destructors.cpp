#include "gcignore/zend/destructors.h"

#include <utility>

extern "C" {
#include <zend_exceptions.h>
}

namespace gcignore {
namespace {

#if PHP_VERSION_ID >= 80400
void ZEND_FASTCALL destruct_callable(zend_execute_data* /*call*/, zval* /*result*/) {
    zend_object* object = Z_OBJ(EG(active_fiber)->fci.function_name);
    object->handlers->dtor_obj(object);
}

// As gc_call_destructors_in_fiber. The object stands in for the fiber's callable, which the fiber owns until
// it ends.
void destruct_in_fiber(zend_object* object, const zend_fiber_context*& running_in) {
    thread_local zend_internal_function function{};
    function.type = ZEND_INTERNAL_FUNCTION;
    function.fn_flags = ZEND_ACC_PUBLIC;
    function.function_name = ZSTR_KNOWN(ZEND_STR_UNKNOWN);
    function.handler = destruct_callable;

    zval holder;
    object_init_ex(&holder, zend_ce_fiber);
    auto* fiber = reinterpret_cast<zend_fiber*>(Z_OBJ(holder));
    fiber->fci.size = sizeof(fiber->fci);
    ZVAL_OBJ_COPY(&fiber->fci.function_name, object);
    fiber->fci_cache.function_handler = reinterpret_cast<zend_function*>(&function);

    // zend_call_function does nothing while there is an exception.
    zend_object* earlier = std::exchange(EG(exception), nullptr);
    const zend_op* earlier_opline = EG(opline_before_exception);
    const zend_fiber_context* outer = std::exchange(running_in, &fiber->context);
    zend_fiber_start(fiber, nullptr);
    running_in = outer;
    zend_object_release(&fiber->std);
    if (earlier == nullptr) {
        return;
    }
    EG(opline_before_exception) = earlier_opline;
    if (EG(exception) != nullptr) {
        zend_exception_set_previous(EG(exception), earlier);
    } else {
        EG(exception) = earlier;
    }
}
#endif

}  // namespace

void run_destructor(zend_object* object, [[maybe_unused]] const zend_fiber_context*& running_in) {
    GC_ADD_FLAGS(object, IS_OBJ_DESTRUCTOR_CALLED);
    if (object->handlers->dtor_obj == zend_objects_destroy_object && object->ce->destructor == nullptr) {
        return;
    }
#if PHP_VERSION_ID >= 80400
    if (EG(active_fiber) != nullptr) {
        destruct_in_fiber(object, running_in);
    } else {
        object->handlers->dtor_obj(object);
    }
#else
    zend_fiber_switch_block();
    object->handlers->dtor_obj(object);
    zend_fiber_switch_unblock();
#endif
}

}  // namespace gcignore
