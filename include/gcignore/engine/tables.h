// The handler tables of hidden objects. An object's whole state is which of them it points to.
#pragma once

#include <array>

#include "gcignore/engine/php.h"

namespace gcignore {

// Stronger states come later: each call that hides objects leaves stronger ones alone.
enum class Hiding : uint8_t { Visible, AutoFrozen, Frozen, Ignored };

struct TableFamily;

struct HiddenTable {
    zend_object_handlers handlers;
    const zend_object_handlers* original;
    const TableFamily* family;
    // The same table with `doubted` the other way round.
    const HiddenTable* twin;
    // GC_NOT_COLLECTABLE if we set that flag, 0 if it is unset or the engine's own.
    uint32_t our_flag;
    Hiding hiding;
    // The running collection has found no reference that keeps the object alive, so far.
    bool doubted;
};

// All the clones of one original table.
struct TableFamily {
    void copy_from(const zend_object_handlers* original);

    [[nodiscard]] const HiddenTable& table(Hiding hiding, bool sets_flag) const {
        return tables[(static_cast<size_t>(hiding) - 1) * 4 + (sets_flag ? 2 : 0)];
    }

    std::array<HiddenTable, 12> tables;
};

HashTable* hidden_get_gc(zend_object* object, zval** slots, int* count);

// The clone that `object` points to, if it points to one.
inline const HiddenTable* hidden_table_of(const zend_object* object) {
    const zend_object_handlers* handlers = object->handlers;
    return handlers->get_gc == hidden_get_gc ? reinterpret_cast<const HiddenTable*>(handlers) : nullptr;
}

inline const zend_object_handlers* original_handlers_of(const zend_object* object) {
    const HiddenTable* table = hidden_table_of(object);
    return table != nullptr ? table->original : object->handlers;
}

void begin_request_tables();
void end_request_tables();

}  // namespace gcignore
