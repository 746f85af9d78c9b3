// The one way to read what an object holds. It changes nothing, builds no property table and initialises no
// lazy object. Only at a safe point.
//
// Even there, a call further down the stack, or on a stack that is switched out, may be in the middle of
// changing a built-in object. Such a call holds a reference to the object. So the reader needs to know no
// stack: it opens a fragile object only if the caller has found all its references in ordinary places.
#pragma once

#include "gcignore/hiding/admission.h"
#include "gcignore/zend/sizes.h"

namespace gcignore {

// The three parts never overlap. `internal` may lie in the engine's shared get_gc buffer, so it is valid
// until the next read; call release_get_gc_buffer after the last.
struct Children {
    Slots declared;
    Slots internal;
    HashTable* table = nullptr;
};

// How much of an object a caller may read. Each level opens the kinds of those before it too.
enum class ReadLevel : uint8_t {
    // Readability::Plain and Closure. Nothing here takes long, and the slots can be found again by their
    // number.
    Quick,
    // Steady.
    Patient,
    // Fragile: the caller has found all the object's references in variables and other values.
    Unused,
    // Foreign: and those values look dead.
    Abandoned,
};

// Declared and dynamic properties only. A lazy object whose initializer failed points to its property table
// while that is being destroyed.
inline Children properties_of(zend_object* object) {
    if (object->properties != nullptr && is_whole(as_counted(object->properties))) {
        return {{}, {}, object->properties};
    }
    return {{object->properties_table, object->ce->default_properties_count}, {}, nullptr};
}

// What the stock collector would see, through hiding. For an object that the collector itself is reading or
// that is about to be freed; any other goes through a Reader.
Children all_children_of(zend_object* object);

// Whether a container of PHP's own lists what it holds in a fraction of a slice.
bool has_few_insides(zend_object* object);

class Reader {
public:
    explicit Reader(Admissions& admissions) : admissions_(admissions) {}

    Readability readability_of(zend_object* object) {
        if (original_handlers_of(object)->get_gc == zend_std_get_gc) {
            return is_lazy(object) ? Readability::Steady : Readability::Plain;
        }
        return admissions_.of(object).readability;
    }

    // All that the object holds if the level covers it, and otherwise its properties.
    Children children_of(zend_object* object, ReadLevel level) {
        const Readability readability = readability_of(object);
        return readability != Readability::Plain && opens(object, readability, level)
                   ? all_children_of(object)
                   : properties_of(object);
    }

    // Only what children_of() adds to the properties.
    Children insides_of(zend_object* object, ReadLevel level) {
        const Children all = children_of(object, level);
        return {{},
                all.internal.first != object->properties_table ? all.internal : Slots(),
                all.table != object->properties ? all.table : nullptr};
    }

    static bool opens(const zend_object* object, Readability readability, ReadLevel level);

private:
    Admissions& admissions_;
};

template <typename Visit>
void for_each_value(const Children& children, const Visit& visit) {
    for (zval& slot : children.declared) {
        visit(&slot);
    }
    for (zval& slot : children.internal) {
        visit(&slot);
    }
    if (children.table != nullptr) {
        for_each_value(children.table, visit);
    }
}

}  // namespace gcignore
