#include "gcignore/engine/children.h"

namespace gcignore {

Children children_from_get_gc(zend_object* object) {
    // Most built-in get_gc handlers end in zend_std_get_properties, which builds a missing property table.
    // Lend them an empty one: getting it back means "and the declared properties".
    HashTable* lent = nullptr;
    if (object->properties == nullptr && object->ce != zend_ce_closure && !is_lazy(object)) {
        lent = zend_new_array(0);
        object->properties = lent;
    }

    Children children;
    children.table =
        original_handlers_of(object)->get_gc(object, &children.internal.first, &children.internal.count);

    if (lent != nullptr && object->properties == lent) {
        object->properties = nullptr;
        if (children.table == lent) {
            children.table = nullptr;
            children.declared = properties_of(object).declared;
        }
        zend_array_release(lent);
    }
    return children;
}

}  // namespace gcignore
