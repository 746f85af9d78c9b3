#include "gcignore/zend/autoloaders.h"

#include "gcignore/zend/values.h"

namespace gcignore {
namespace {

// Takes the objects out of a list of callables. Releasing them in the usual way would make them roots.
void take_objects(const HashTable* list, std::vector<zend_object*>& objects) {
    for_each_value(list, [&](zval* value) {
        if (Z_TYPE_P(value) == IS_ARRAY && Z_REFCOUNTED_P(value)) {
            take_objects(Z_ARR_P(value), objects);
        } else if (Z_TYPE_P(value) == IS_OBJECT) {
            objects.push_back(Z_OBJ_P(value));
            Z_DELREF_P(value);
            ZVAL_NULL(value);
        }
    });
}

}  // namespace

// SPL's list is private, so this calls spl_autoload_functions(), which runs no PHP code and has no poll. At
// shutdown SPL destroys the list with freed entries in place.
std::vector<zend_object*> list_autoloaders() {
    auto* function = static_cast<zend_function*>(
        zend_hash_str_find_ptr(EG(function_table), ZEND_STRL("spl_autoload_functions")));
    std::vector<zend_object*> objects;
    if (function == nullptr || function->type != ZEND_INTERNAL_FUNCTION || EG(active) == 0 ||
        ((EG(flags) & EG_FLAGS_IN_SHUTDOWN) != 0 && EG(current_execute_data) != nullptr)) {
        return objects;
    }
    zend_execute_data call{};
    call.func = function;
    zval list;
    ZVAL_NULL(&list);
    function->internal_function.handler(&call, &list);
    if (Z_TYPE(list) == IS_ARRAY && Z_REFCOUNTED(list)) {
        take_objects(Z_ARR(list), objects);
    }
    zval_ptr_dtor_nogc(&list);
    return objects;
}

}  // namespace gcignore
