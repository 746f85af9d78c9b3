#include "gcignore/heap/reader.h"

#include "gcignore/zend/frames.h"

namespace gcignore {

Children all_children_of(zend_object* object) {
    const zend_object_get_gc_t get_gc = original_handlers_of(object)->get_gc;
    if (get_gc == zend_std_get_gc && (!is_lazy(object) || is_unrecorded_proxy(object))) {
        return properties_of(object);
    }
    // Most built-in get_gc handlers end in zend_std_get_properties, which builds a missing property table.
    // Lend them an empty one: getting it back means "and the declared properties".
    HashTable* lent = nullptr;
    if (object->properties == nullptr && object->ce != zend_ce_closure && !is_lazy(object)) {
        lent = zend_new_array(0);
        object->properties = lent;
    }

    Children children;
    children.table = get_gc(object, &children.internal.first, &children.internal.count);

    if (lent != nullptr && object->properties == lent) {
        object->properties = nullptr;
        if (children.table == lent) {
            children.table = nullptr;
            children.declared = properties_of(object).declared;
        }
        zend_array_release(lent);
    }
    if (children.table != nullptr && !is_whole(as_counted(children.table))) {
        children.table = nullptr;
    }
    return children;
}

bool has_few_insides(zend_object* object) {
    constexpr zend_long kFew = 20'000;
    return size_of_container(object) <= kFew;
}

bool Reader::opens(const zend_object* object, Readability readability, ReadLevel level) {
    switch (readability) {
        case Readability::Plain:
        case Readability::Closure:
            return true;
        case Readability::Steady:
            return level >= ReadLevel::Patient && !has_unreadable_frames(object);
        case Readability::Fragile:
            return level >= ReadLevel::Unused;
        case Readability::Foreign:
            return level >= ReadLevel::Abandoned;
        default:
            return false;
    }
}

}  // namespace gcignore
