#include "gcignore/hiding/sharing.h"

#include <utility>

#include "gcignore/hiding/hider.h"
#include "gcignore/zend/wrapping.h"

namespace gcignore {
namespace {

HashTable* shared_properties_for(zend_object* object, zend_prop_purpose purpose) {
    // Where there is no such handler, the callers for these purposes do without building an empty table.
    const bool needs_no_table =
        purpose == ZEND_PROP_PURPOSE_ARRAY_CAST ||
        ((purpose == ZEND_PROP_PURPOSE_JSON || purpose == ZEND_PROP_PURPOSE_SERIALIZE) &&
         zend_hash_num_elements(&object->ce->properties_info) == 0);
    if (object->properties == nullptr && needs_no_table) {
        return zend_new_array(0);
    }
    if (purpose == ZEND_PROP_PURPOSE_ARRAY_CAST) {
        this_thread<Hider>->step_aside(object);
    }
    return zend_std_get_properties_for(object, purpose);
}

// The table is shared only if there is no __clone(), so no PHP code sees the object while it is on loan.
zend_object* shared_clone(zend_object* object) {
    if (object->ce->clone != nullptr) {
        return zend_objects_clone_obj(object);
    }
    const zend_object_handlers* handlers = std::exchange(object->handlers, &std_object_handlers);
    zend_object* copy = zend_objects_clone_obj(object);
    object->handlers = handlers;
    return copy;
}

// The object in `value`, if it points to a table of `family`.
zend_object* member_of(const TableFamily& family, const zval* value) {
    if (value == nullptr) {
        return nullptr;
    }
    ZVAL_DEREF(value);
    const HiddenTable* table = Z_TYPE_P(value) == IS_OBJECT ? Families::table_of(Z_OBJ_P(value)) : nullptr;
    return table != nullptr && table->family == &family ? Z_OBJ_P(value) : nullptr;
}

const zval* first_argument(zend_execute_data* call) {
    return ZEND_CALL_NUM_ARGS(call) > 0 ? ZEND_CALL_ARG(call, 1) : nullptr;
}

void around_object_vars(zif_handler original, zend_execute_data* call, zval* result) {
    if (zend_object* object = member_of(Families::dynamic(), first_argument(call))) {
        this_thread<Hider>->step_aside(object);
    }
    original(call, result);
}

void move_to(const TableFamily& family, zend_object* object) {
    const HiddenTable* table = Families::table_of(object);
    object->handlers = &family.tables[table - table->family->tables.data()].handlers;
}

// The storage is the first argument, or for __unserialize() element 1 of it. An autoloader or an error
// handler may run before SPL looks at it, so it is held, and nothing else of its kind is frozen meanwhile.
void around_spl_array(zif_handler original, zend_execute_data* call, zval* result) {
    Hider* hider = this_thread<Hider>;
    if (hider == nullptr) {
        original(call, result);
        return;
    }
    hider->put_back();
    const zval* storage = first_argument(call);
    if (storage != nullptr && Z_TYPE_P(storage) == IS_ARRAY &&
        view(call->func->common.function_name) == "__unserialize") {
        storage = zend_hash_index_find(Z_ARR_P(storage), 1);
    }
    zend_object* object = member_of(Families::dynamic(), storage);
    if (object != nullptr) {
        GC_ADDREF(object);
        move_to(Families::standard(), object);
    }
    hider->defer_dynamic(1);
    original(call, result);
    hider->defer_dynamic(-1);
    if (object != nullptr) {
        hider->put_back();
        if (Families::table_of(object) != nullptr) {
            move_to(Families::dynamic(), object);
        }
        OBJ_RELEASE(object);
    }
}

}  // namespace

void add_sharing_handlers(zend_object_handlers& handlers) {
    handlers.get_properties_for = shared_properties_for;
    handlers.clone_obj = shared_clone;
}

void wrap_sharing_functions() {
    wrap({"get_object_vars", "get_mangled_object_vars"}, around_object_vars);
    wrap({"arrayobject::__construct", "arrayobject::exchangearray", "arrayobject::unserialize",
          "arrayobject::__unserialize", "arrayiterator::__construct", "arrayiterator::unserialize",
          "arrayiterator::__unserialize"},
         around_spl_array);
}

}  // namespace gcignore
