// Hides and restores objects in bulk. None of it runs PHP code or starts a collection.
#pragma once

#include "gcignore/core/backstops.h"
#include "gcignore/engine/tables.h"

namespace gcignore {

struct Classes {
    zend_class_entry* const* first = nullptr;
    size_t count = 0;
};

// Freezes the instances of `classes`, or all objects if there are none. Returns how many are newly frozen.
size_t freeze(Classes classes);

// Restores what the script or the policy froze. Returns how many.
size_t unfreeze();

struct Census {
    size_t frozen = 0;
    ForeignObjects foreign_objects{};
    // In objects read. A free slot costs an eighth of one.
    size_t work = 0;
};

// Freezes every visible object on the policy's behalf. Like take_census, it touches no object that either
// has found hidden before.
Census freeze_survivors();
Census take_census();

// Takes hidden objects out of the root buffer. A young collection would fetch each three times, in no order,
// to no end. Not during a collection.
void unbuffer_hidden();

enum class Rooting : uint8_t {
    // Makes each restored object a possible root, so that the next collection finds its dead cycles.
    All,
    // For just after a full collection that ran no destructor, when there are none.
    None,
};

// Restores the objects whose state is `strongest` or weaker. Returns how many.
size_t thaw(Hiding strongest, Rooting rooting);

}  // namespace gcignore
