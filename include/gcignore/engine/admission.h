// Which objects may be hidden. Code that compares handler table pointers breaks on a clone, and nothing
// reveals such code at run time, hence a list of tested extensions.
#pragma once

#include "gcignore/engine/tables.h"

namespace gcignore {

enum class Refusal : uint8_t {
    None,
    WeakMap,
    SplArray,
    RecursiveIterator,
    UntestedExtension,
    ForeignHandlers,
    OutOfMemory
};

struct Admission {
    // Null if refused.
    const TableFamily* family = nullptr;
    Refusal refusal = Refusal::None;
    // The extension that the object's handlers come from, if one is known.
    const char* extension = nullptr;
    // It may hold memory or handles that PHP does not count, as a DOMDocument does.
    bool foreign = false;
};

// The verdicts of this request, so that a walk over millions of objects reaches each only once.
struct AdmissionMemo {
    struct Entry {
        const zend_class_entry* ce = nullptr;
        const zend_object_handlers* handlers = nullptr;
        Admission admission;
    };

    std::array<Entry, 61> entries;
};

const Admission& admit(const zend_object* object);

// Raises the E_WARNING that names the class and the reason.
void warn_refused(const zend_object* object);

}  // namespace gcignore
