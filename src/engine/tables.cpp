#include "gcignore/engine/tables.h"

#include "gcignore/engine/hiding.h"

namespace gcignore {
namespace {

const HiddenTable* table_of(const zend_object* object) {
    return reinterpret_cast<const HiddenTable*>(object->handlers);
}

// Only keeps the counts right. The tail call adds no stack frame to the freeing of a long chain.
void hidden_free_obj(zend_object* object) {
    restore(object);
    object->handlers->free_obj(object);
}

zend_object* hidden_clone_obj(zend_object* object) {
    zend_object* copy = table_of(object)->original->clone_obj(object);
    if (copy != nullptr && hidden_table_of(copy) != nullptr && hiding_of(copy) == Hiding::Visible) {
        restore(copy);
    }
    return copy;
}

// From 8.3 the collector follows a WeakMap entry from its key, hidden or not, so it can find a cycle dead
// that has no root. It restores the counts of dead values only from roots: without one they would stay
// white and miscounted. This is gc_extra_root, which the engine does not export.
void root_doubted_key(zend_object* object) {
    constexpr auto kWhite = static_cast<uint32_t>(Colour::White);
    if (!kWeakMapValuesNeedTheirKey || (OBJ_FLAGS(object) & IS_OBJ_WEAKLY_REFERENCED) == 0 ||
        GC_INFO(object) != kWhite) {
        return;
    }
    set_colour(object, Colour::Black);
    const bool was_protected = gc_protect(false);
    gc_possible_root(as_counted(object));
    gc_protect(was_protected);
    set_colour(object, Colour::White);
}

// Fast shutdown skips only the standard free_obj. With ours it would free every hidden object one by one,
// recursively.
void stop_counting(TableFamily& family) {
    for (HiddenTable& table : family.tables) {
        table.handlers.free_obj = table.original->free_obj;
    }
}

}  // namespace

// Shows nothing, and learns from the object's colour when the collector condemns it:
//
//   gc_mark_grey      grey
//   gc_scan           white, if no outside reference has been found so far
//   gc_scan_black     black, and in the root buffer only if it was a root
//   gc_collect_white  black, in the root buffer, always after white: condemned
//
// That is before any destructor runs, so nothing a destructor does to the object can drop its children
// early. A root that turns white and is then found alive looks condemned too; its pins are harmless.
HashTable* hidden_get_gc(zend_object* object, zval** slots, int* count) {
    const HiddenTable* table = table_of(object);
    const Trace& trace = state().trace;
    // None of this changes while the collector marks, so it gets the same answer in each of its passes.
    if (table->hiding <= state().seen_through && !trace.reached().contains(object->handle) &&
        (table->original->get_gc == zend_std_get_gc || !trace.changing().contains(object))) {
        return table->original->get_gc(object, slots, count);
    }
    if (table->doubted != (colour_of(object) == Colour::White)) {
        object->handlers = &table->twin->handlers;
        if (table->doubted && is_buffered(object)) {
            state().pins.pin_children(object);
        }
        root_doubted_key(object);
    }
    *slots = nullptr;
    *count = 0;
    return nullptr;
}

void TableFamily::copy_from(const zend_object_handlers* original) {
    for (size_t index = 0; index < tables.size(); ++index) {
        HiddenTable& clone = tables[index];
        clone.handlers = *original;
        clone.handlers.get_gc = hidden_get_gc;
        clone.handlers.free_obj = hidden_free_obj;
        if (original->clone_obj != nullptr && original->clone_obj != zend_objects_clone_obj) {
            clone.handlers.clone_obj = hidden_clone_obj;
        }
        clone.original = original;
        clone.family = this;
        clone.twin = &tables[index ^ 1U];
        clone.doubted = (index & 1U) != 0;
        clone.our_flag = (index & 2U) != 0 ? GC_NOT_COLLECTABLE : 0;
        clone.hiding = static_cast<Hiding>(index / 4 + 1);
    }
    if (state().request_ended) {
        stop_counting(*this);
    }
}

void begin_request_tables() {
    State& current = state();
    current.standard_tables.copy_from(&std_object_handlers);
    current.other_tables.expire();
}

void end_request_tables() {
    State& current = state();
    current.request_ended = true;
    stop_counting(current.standard_tables);
    current.other_tables.for_each_current(stop_counting);
}

}  // namespace gcignore
