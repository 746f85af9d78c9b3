// The swap: hides one object from the collector, or restores it. Inline, because programs call it per object.
#pragma once

#include "gcignore/engine/root_buffer.h"
#include "gcignore/engine/state.h"

namespace gcignore {

// A clone table alone does not make an object hidden: spl_heap.c copies the table pointer to a new object,
// which __clone() sees before we can mend it. Hidden objects carry a second mark that no clone inherits.
inline Hiding hiding_of(const zend_object* object) {
    const HiddenTable* table = hidden_table_of(object);
    if (table == nullptr) {
        return Hiding::Visible;
    }
    const bool marked = table->hiding == Hiding::AutoFrozen ? state().known_hidden.contains(object->handle)
                                                            : (GC_FLAGS(object) & GC_NOT_COLLECTABLE) != 0;
    return marked ? table->hiding : Hiding::Visible;
}

// Gives an object that points to a clone its own table and flags back. The collector may have lost a root
// while it was hidden: see reveal().
inline void restore(zend_object* object) {
    const auto* table = reinterpret_cast<const HiddenTable*>(object->handlers);
    const Hiding hiding = hiding_of(object);
    if (hiding != Hiding::Visible) {
        state().known_hidden.erase(object->handle);
        --state().count(hiding);
        GC_DEL_FLAGS(object, table->our_flag);
    }
    object->handlers = table->original;
}

// Restores a hidden object and makes it a possible root, which may start a collection.
inline void reveal(zend_object* object) {
    restore(object);
    if (GC_MAY_LEAK(object)) {
        gc_possible_root(as_counted(object));
    }
}

// Swaps in a table of `family`, for an object that has its own table.
//
// Automatically frozen objects still become roots. PHP starts a collection by the number of roots, and the
// policy must be consulted as often as stock PHP would have collected. For them, state().known_hidden must
// have room for the handle.
inline void swap_in(zend_object* object, const TableFamily& family, Hiding hiding) {
    State& current = state();
    const bool sets_flag = hiding != Hiding::AutoFrozen && (GC_FLAGS(object) & GC_NOT_COLLECTABLE) == 0;
    const HiddenTable& table = family.table(hiding, sets_flag);
    object->handlers = &table.handlers;
    GC_ADD_FLAGS(object, table.our_flag);
    if (hiding == Hiding::AutoFrozen) {
        current.known_hidden.insert(object->handle);
    }
    ++current.count(hiding);
}

bool hide_any(zend_object* object, Hiding hiding);

// Puts `object` in the given state, whatever state it is in. False if it is not admissible.
inline bool hide(zend_object* object, Hiding hiding) {
    if (EXPECTED(object->handlers == &std_object_handlers)) {
        swap_in(object, state().standard_tables, hiding);
        return true;
    }
    return hide_any(object, hiding);
}

inline bool ignore(zend_object* object) {
    if (UNEXPECTED(!hide(object, Hiding::Ignored))) {
        return false;
    }
    if (is_buffered(object) && !state().collecting) {
        unbuffer(object);
    }
    return true;
}

}  // namespace gcignore
