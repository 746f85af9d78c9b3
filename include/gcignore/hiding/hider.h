// The swap: hides one object from the collector, or restores it. Inline, because programs call it per object.
#pragma once

#include <array>
#include <numeric>
#include <utility>

#include "gcignore/hiding/admission.h"
#include "gcignore/support/bitset.h"

namespace gcignore {

// Which hidden objects show what they hold to the running collection. It must not change while the
// collector marks, which must get the same answer in each of its passes.
struct Exposure {
    // Those hidden no more strongly than this...
    Hiding strongest = Hiding::Visible;
    // ...unless their handles are here. May be null.
    const Bitset* alive = nullptr;

    [[nodiscard]] bool opens(Hiding hiding, uint32_t handle) const {
        return hiding <= strongest && (alive == nullptr || !alive->contains(handle));
    }
};

// Is told of a hidden object that the collector is about to free without having seen what it holds.
class PreFreeHook {
public:
    virtual void before_free(zend_object* object) = 0;

protected:
    ~PreFreeHook() = default;
};

class Hider {
public:
    Hider(Admissions& admissions, PreFreeHook& pre_free) : admissions_(admissions), pre_free_(pre_free) {}

    // Turns a handler table into the clone for hidden objects.
    static void replace_handlers(zend_object_handlers& handlers);

    // A clone table alone does not make an object hidden: spl_heap.c copies the table pointer to a new
    // object, and threading extensions copy it to another thread. Only hide() enters the handle in the set.
    [[nodiscard]] Hiding hiding_of(const zend_object* object) const {
        const HiddenTable* table = Families::table_of(object);
        return table != nullptr && hidden_.contains(object->handle) ? table->hiding : Hiding::Visible;
    }

    [[nodiscard]] Admissions& admissions() const { return admissions_; }
    [[nodiscard]] const Bitset& handles() const { return hidden_; }
    [[nodiscard]] size_t count(Hiding hiding) const { return counts_[static_cast<size_t>(hiding)]; }

    [[nodiscard]] size_t count_up_to(Hiding strongest) const {
        return std::accumulate(counts_.begin(), counts_.begin() + static_cast<ptrdiff_t>(strongest) + 1,
                               size_t{0});
    }

    // Puts `object` in the given state, whatever state it is in. False if it is not admitted.
    bool hide(zend_object* object, Hiding hiding) {
        return hide_plain(object, hiding) || hide_any(object, hiding);
    }

    // The common case of hide(), which makes no call. False if it has done nothing.
    zend_always_inline bool hide_plain(zend_object* object, Hiding hiding) {
        if (UNEXPECTED(object->handlers != &std_object_handlers || !hidden_.has_room_for(object->handle) ||
                       (GC_FLAGS(object) & GC_NOT_COLLECTABLE) != 0)) {
            return false;
        }
        EXPECTED(object->ce->default_properties_count > 0) ? swap_in(object, Families::standard(), hiding)
                                                           : swap_in(object, Families::dynamic(), hiding);
        return true;
    }

    // Gives a hidden object its own table and flags back. The collector may have lost a root while it was
    // hidden, so the caller makes it one unless it is being freed.
    void restore(zend_object* object) {
        const auto* table = reinterpret_cast<const HiddenTable*>(object->handlers);
        ZEND_ASSERT(hiding_of(object) != Hiding::Visible && count(table->hiding) > 0);
        hidden_.erase(object->handle);
        --counts_[static_cast<size_t>(table->hiding)];
        GC_DEL_FLAGS(object, table->our_flag);
        object->handlers = table->original;
    }

    // While this is set, automatically frozen objects still become roots, so that a collection can find all
    // garbage from the roots alone. It applies to objects as they are hidden, and wears off as they are met.
    void keep_roots(bool keeps) { keeps_roots_ = keeps; }
    [[nodiscard]] bool keeps_roots() const { return keeps_roots_; }

    // Applies that to an object that is frozen already.
    static void let_become_root(zend_object* object) {
        const HiddenTable* table = Families::table_of(object);
        GC_DEL_FLAGS(object, table->our_flag);
        object->handlers = &table->family->table(table->hiding, false).handlers;
    }

    // Between the start of zend_gc_collect_cycles and its return. Stays set after a fatal error in a
    // destructor, as the engine's own flag does.
    [[nodiscard]] bool collecting() const { return collecting_; }

    void begin_collection(const Exposure& exposure) {
        ZEND_ASSERT(!collecting_);
        collecting_ = true;
        exposure_ = exposure;
    }

    // Returns how many hidden objects it has seen through.
    size_t end_collection() {
        collecting_ = false;
        exposure_ = {};
        return std::exchange(opened_, 0);
    }

    // Gives a hidden object of the dynamic family the standard table, until put_back(). See sharing.h.
    void step_aside(zend_object* object);

    // Every entry point calls this before it does anything else.
    void put_back() {
        if (UNEXPECTED(has_object_aside())) {
            end_aside();
        }
    }
    [[nodiscard]] bool has_object_aside() const { return aside_.object != nullptr; }

    // While the count is above 0, automatic mode leaves objects of the dynamic family alone.
    void defer_dynamic(int change) { dynamic_deferrals_ += change; }
    [[nodiscard]] bool defers_dynamic() const { return dynamic_deferrals_ > 0; }

    void end_request();

private:
    struct Handlers;

    struct Aside {
        // Only compared: the object may have been freed.
        const zend_object* object = nullptr;
        uint32_t handle = 0;
        const HiddenTable* table = nullptr;
    };

    zend_always_inline void swap_in(zend_object* object, const TableFamily& family, Hiding hiding) {
        ZEND_ASSERT(!hidden_.contains(object->handle) || Families::table_of(object) == nullptr);
        const bool sets_flag =
            (hiding != Hiding::AutoFrozen || !keeps_roots_) && (GC_FLAGS(object) & GC_NOT_COLLECTABLE) == 0;
        hidden_.insert(object->handle);
        object->handlers = &family.table(hiding, sets_flag).handlers;
        GC_ADD_FLAGS(object, sets_flag ? GC_NOT_COLLECTABLE : 0);
        ++counts_[static_cast<size_t>(hiding)];
    }

    bool hide_any(zend_object* object, Hiding hiding);
    void take_off_clone(zend_object* object);
    void end_aside();

    Admissions& admissions_;
    PreFreeHook& pre_free_;
    Bitset hidden_;
    // By state. No safety argument rests on these.
    std::array<size_t, 4> counts_{};
    Exposure exposure_;
    size_t opened_ = 0;
    Aside aside_;
    int dynamic_deferrals_ = 0;
    bool collecting_ = false;
    bool keeps_roots_ = false;
    bool heap_is_discarded_ = false;
};

}  // namespace gcignore
