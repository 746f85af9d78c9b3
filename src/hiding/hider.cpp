#include "gcignore/hiding/hider.h"

#include <utility>

#include "gcignore/support/allocation.h"
#include "gcignore/zend/store.h"

namespace gcignore {
namespace {

const HiddenTable* clone_of(const zend_object* object) {
    return reinterpret_cast<const HiddenTable*>(object->handlers);
}

// From 8.3 the collector follows a WeakMap entry from its key, hidden or not, so it can find a cycle dead
// that has no root. It restores the counts of dead values only from roots: without one they would stay
// white and miscounted. This is gc_extra_root, which the engine does not export.
void root_white_key(zend_object* object) {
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

}  // namespace

struct Hider::Handlers {
    // Shows nothing, and learns from the object's colour when the collector takes it for garbage:
    //
    //   gc_mark_grey      grey
    //   gc_scan           white, if no outside reference has been found so far
    //   gc_scan_black     black, and in the root buffer only if it was a root
    //   gc_collect_white  black, in the root buffer, always after white: garbage
    //
    // That is before any destructor runs, so nothing a destructor does to the object can drop its children
    // early. A root that turns white and is then found alive looks like garbage too, until the collection
    // ends.
    static HashTable* get_gc(zend_object* object, zval** slots, int* count) {
        Hider& hider = *this_thread<Hider>;
        const HiddenTable* table = clone_of(object);
        if (UNEXPECTED(!hider.hidden_.contains(object->handle))) {
            hider.take_off_clone(object);
            return table->original->get_gc(object, slots, count);
        }
        if (hider.exposure_.opens(table->hiding, object->handle)) {
            hider.opened_ += colour_of(object) == Colour::Grey ? 1 : 0;
            return table->original->get_gc(object, slots, count);
        }
        if (UNEXPECTED((GC_FLAGS(object) & GC_NOT_COLLECTABLE) == 0 && !hider.keeps_roots_ &&
                       !table->is_white)) {
            table = &table->family->table(table->hiding, true);
            object->handlers = &table->handlers;
            GC_ADD_FLAGS(object, GC_NOT_COLLECTABLE);
        }
        if (table->is_white != (colour_of(object) == Colour::White)) {
            object->handlers = &table->twin->handlers;
            if (table->is_white && is_buffered(object) && hider.collecting_) {
                hider.pre_free_.before_free(object);
            }
            root_white_key(object);
        }
        *slots = nullptr;
        *count = 0;
        return nullptr;
    }

    // The tail call adds no stack frame to the freeing of a long chain.
    static void free_obj(zend_object* object) {
        Hider* hider = this_thread<Hider>;
        const zend_object_handlers* original = clone_of(object)->original;
        if (hider == nullptr) {
            object->handlers = original;
        } else if (UNEXPECTED(hider->heap_is_discarded_) && EG(active) == 0 &&
                   original->free_obj == zend_object_std_dtor &&
                   (OBJ_FLAGS(object) & IS_OBJ_WEAKLY_REFERENCED) == 0) {
            // zend_objects_store_free_object_storage would have skipped it, had it seen its own handler.
            return;
        } else {
            hider->put_back();
            hider->take_off_clone(object);
        }
        original->free_obj(object);
    }

    static zend_object* clone_obj(zend_object* object) {
        Hider& hider = *this_thread<Hider>;
        hider.put_back();
        zend_object* copy = clone_of(object)->original->clone_obj(object);
        if (copy != nullptr && Families::table_of(copy) != nullptr &&
            hider.hiding_of(copy) == Hiding::Visible) {
            copy->handlers = clone_of(copy)->original;
        }
        return copy;
    }
};

void Hider::replace_handlers(zend_object_handlers& handlers) {
    handlers.get_gc = Handlers::get_gc;
    handlers.free_obj = Handlers::free_obj;
    if (handlers.clone_obj != nullptr && handlers.clone_obj != zend_objects_clone_obj) {
        handlers.clone_obj = Handlers::clone_obj;
    }
}

// Also for an object that came by its clone without being hidden, and may have come by our flag with it.
void Hider::take_off_clone(zend_object* object) {
    if (hidden_.contains(object->handle)) {
        restore(object);
    } else {
        GC_DEL_FLAGS(object, clone_of(object)->our_flag);
        object->handlers = clone_of(object)->original;
    }
}

bool Hider::hide_any(zend_object* object, Hiding hiding) {
    const HiddenTable* table = Families::table_of(object);
    const TableFamily* family = table != nullptr ? table->family : admissions_.of(object).family;
    // An object of another thread's making may have any handle.
    if (family == nullptr || object->handle >= object_slots() ||
        !try_allocating([this] { hidden_.make_room(object_slots()); })) {
        return false;
    }
    if (table != nullptr) {
        take_off_clone(object);
    }
    swap_in(object, *family, hiding);
    return true;
}

// No handler of ours hears if the object is freed while it is aside. It carries GC_NOT_COLLECTABLE for that
// time, which a new object with the standard table, at the same address and handle, would not.
void Hider::step_aside(zend_object* object) {
    put_back();
    const HiddenTable* table = Families::table_of(object);
    if (table == nullptr || table->original != &std_object_handlers) {
        return;
    }
    if (!hidden_.contains(object->handle)) {
        take_off_clone(object);
        return;
    }
    aside_ = {object, object->handle, table};
    object->handlers = &std_object_handlers;
    GC_ADD_FLAGS(object, GC_NOT_COLLECTABLE);
}

void Hider::end_aside() {
    const Aside aside = std::exchange(aside_, {});
    zend_object* object =
        aside.handle < object_slots() ? EG(objects_store).object_buckets[aside.handle] : nullptr;
    if (object == aside.object && object->handlers == &std_object_handlers &&
        (GC_FLAGS(object) & GC_NOT_COLLECTABLE) != 0) {
        object->handlers = &aside.table->handlers;
        GC_DEL_FLAGS(object, GC_NOT_COLLECTABLE & ~aside.table->our_flag);
    } else {
        hidden_.erase(aside.handle);
        --counts_[static_cast<size_t>(aside.table->hiding)];
    }
}

// The condition is that of fast shutdown in shutdown_executor.
void Hider::end_request() {
    heap_is_discarded_ = !ZEND_DEBUG && is_zend_mm() && !EG(full_tables_cleanup);
}

}  // namespace gcignore
