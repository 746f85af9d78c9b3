// The handler tables that hidden objects point to. They never change, and every thread shares them.
#pragma once

#include <array>

#include "gcignore/zend/php.h"

namespace gcignore {

// Stronger states come later: each call that hides objects leaves stronger ones alone.
enum class Hiding : uint8_t { Visible, AutoFrozen, Frozen, Ignored };

struct TableFamily;

struct HiddenTable {
    zend_object_handlers handlers;
    const zend_object_handlers* original;
    const TableFamily* family;
    // The same table with `is_white` the other way round.
    const HiddenTable* twin;
    // GC_NOT_COLLECTABLE if we set that flag, 0 if it is unset or the engine's own.
    uint32_t our_flag;
    Hiding hiding;
    // The running collection has found no reference that keeps the object alive, so far.
    bool is_white;
};

// All the clones of one original table.
struct TableFamily {
    // `replaced` is `original` with our handlers in it.
    void fill(const zend_object_handlers* original, const zend_object_handlers& replaced);

    [[nodiscard]] const HiddenTable& table(Hiding hiding, bool sets_flag) const {
        return tables[(static_cast<size_t>(hiding) - 1) * 4 + (sets_flag ? 2 : 0)];
    }

    std::array<HiddenTable, 12> tables;
};

// Makes and keeps the families. pmmpthread and ext-parallel copy an object's table pointer to other threads,
// so a family lives as long as the module.
class Families {
public:
    using Replace = void (*)(zend_object_handlers& handlers);

    // As the module starts. `hide` turns a table into its clone. `share` is applied on top of that for
    // dynamic().
    static void start(Replace hide, Replace share);

    // For objects with PHP's standard handlers and declared properties.
    static const TableFamily& standard() { return standard_; }

    // For those with none, such as stdClass. See sharing.h.
    static const TableFamily& dynamic() { return dynamic_; }

    // From any thread. Throws std::bad_alloc.
    static const TableFamily& of(const zend_object_handlers* original);

    // The clone that `object` points to, if it points to one.
    static const HiddenTable* table_of(const zend_object* object) {
        const bool is_clone = object->handlers->get_gc == standard_.tables[0].handlers.get_gc;
        return is_clone ? reinterpret_cast<const HiddenTable*>(object->handlers) : nullptr;
    }

private:
    static inline TableFamily standard_{};
    static inline TableFamily dynamic_{};
};

inline const zend_object_handlers* original_handlers_of(const zend_object* object) {
    const HiddenTable* table = Families::table_of(object);
    return table != nullptr ? table->original : object->handlers;
}

}  // namespace gcignore
