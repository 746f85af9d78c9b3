#include "gcignore/heap/access_path.h"

#include "gcignore/zend/store.h"

namespace gcignore {

zend_refcounted* Navigator::step(zend_refcounted* from, uint32_t number) const {
    from = behind_reference(from);
    if (from == nullptr) {
        return nullptr;
    }
    if (GC_TYPE(from) == IS_ARRAY) {
        return number < as_array(from)->nNumUsed ? value_in(value_at(as_array(from), number)) : nullptr;
    }
    const Children children = reader_.children_of(as_object(from), ReadLevel::Quick);
    if (number == kTableStep) {
        return children.table != nullptr && (GC_FLAGS(children.table) & GC_IMMUTABLE) == 0
                   ? as_counted(children.table)
                   : nullptr;
    }
    // Once an object has a property table, the reader shows its declared properties only through that.
    const auto declared = static_cast<uint32_t>(as_object(from)->ce->default_properties_count);
    if (number < declared) {
        return value_in(OBJ_PROP_NUM(as_object(from), number));
    }
    return number - declared < static_cast<uint32_t>(children.internal.count)
               ? value_in(children.internal.first + (number - declared))
               : nullptr;
}

uint32_t Navigator::steps_in(zend_refcounted* container) const {
    if (GC_TYPE(container) == IS_ARRAY) {
        return as_array(container)->nNumUsed;
    }
    const Children children = reader_.children_of(as_object(container), ReadLevel::Quick);
    const int declared = children.internal.count > 0 ? as_object(container)->ce->default_properties_count
                                                     : children.declared.count;
    return static_cast<uint32_t>(declared + children.internal.count);
}

zend_refcounted* AccessPath::start(const Navigator& navigator) const {
    return variable ? navigator.behind_reference(navigator.value_in(value_of(*variable)))
                    : as_counted(occupant_of(holder));
}

HashTable* AccessPath::follow(const Navigator& navigator) const {
    zend_refcounted* value = start(navigator);
    for (uint32_t index = 0; index < length; ++index) {
        value = navigator.step(value, steps[index]);
    }
    value = navigator.behind_reference(value);
    return value != nullptr && GC_TYPE(value) == IS_ARRAY ? as_array(value) : nullptr;
}

}  // namespace gcignore
