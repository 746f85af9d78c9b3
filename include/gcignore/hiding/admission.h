// What we know about each class: whether its objects may be hidden, and when their insides may be read.
#pragma once

#include <array>

#include "gcignore/hiding/tables.h"
#include "gcignore/support/settings.h"

namespace gcignore {

// Code that compares handler table pointers breaks on a clone, and nothing reveals such code at run time,
// hence a list of tested extensions.
enum class Refusal : uint8_t {
    None,
    WeakMap,
    SplArray,
    RecursiveIterator,
    UntestedExtension,
    SharedBuffers,
    ForeignHandlers,
    OutOfMemory
};

// When an object's get_gc may be called. Its properties can always be read. See heap/reader.h.
enum class Readability : uint8_t {
    // It has nothing but properties.
    Plain,
    // At any time, and it takes no time: a closure, or an ArrayObject, which shows its one array.
    Closure,
    // At any time, but it may list millions of values.
    Steady,
    // From PHP 8.3: never, since the map does not keep its values alive.
    Weak,
    // Only if no code is using it: it can free a value and run PHP code before it forgets the value.
    Fragile,
    // Of an untested extension. As Fragile, and only if it looks dead, when PHP too would call it.
    Foreign,
};

struct Admission {
    // Null if refused.
    const TableFamily* family = nullptr;
    // The extension that the object's handlers come from, if one is known.
    const char* extension = nullptr;
    Refusal refusal = Refusal::None;
    Readability readability = Readability::Plain;
    // False if it is admitted only by gcignore.trusted_extensions.
    bool is_tested = true;
};

// Remembers its answers for the request, so that a walk over millions of objects judges each class once.
class Admissions {
public:
    explicit Admissions(const Settings& settings) : settings_(settings) {}

    const Admission& of(const zend_object* object) {
        const zend_object_handlers* handlers = original_handlers_of(object);
        Entry& entry = entries_[reinterpret_cast<uintptr_t>(object->ce) / 16 % entries_.size()];
        if (entry.ce != object->ce || entry.handlers != handlers) {
            judge(object->ce, handlers, entry);
        }
        return entry.admission;
    }

    // Raises the E_WARNING that names the class and the reason.
    void warn_refused(const zend_object* object);

    // After a change of gcignore.trusted_extensions.
    void forget() { entries_ = {}; }

private:
    struct Entry {
        const zend_class_entry* ce = nullptr;
        const zend_object_handlers* handlers = nullptr;
        Admission admission;
    };

    void judge(const zend_class_entry* ce, const zend_object_handlers* handlers, Entry& entry) const;

    const Settings& settings_;
    std::array<Entry, 61> entries_{};
};

}  // namespace gcignore
