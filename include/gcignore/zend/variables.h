// The variables of the running program: values that are certainly alive. Only at a safe point.
//
// It leaves out whatever is hard to read safely (temporaries, suspended frames, callbacks that extensions
// keep), so a caller may not take the rest of the heap for dead.
#pragma once

#include <functional>

#include "gcignore/zend/php.h"

namespace gcignore {

// Where a variable is, in terms that can be kept while the program runs. By then the place may hold another
// variable, or none.
struct Variable {
    enum class Kind : uint8_t {
        Global,
        StaticProperty,
        StaticVariable,
        Local,
        // A frame's $this or closure, which cannot be looked up again.
        Callee,
    };

    static constexpr uint32_t kNoClass = UINT32_MAX;

    Kind kind = Kind::Global;
    // A position in the class table.
    uint32_t scope = kNoClass;
    // A position in the function table of that class, or in the global one.
    uint32_t function = 0;
    uint32_t index = 0;
    // Only compared.
    const zend_execute_data* frame = nullptr;
};

using VisitVariable = std::function<void(const zval*, const Variable&)>;

// Each visits only the variables that hold an object, a mutable array or a reference. A value may come more
// than once. There are none once the engine has begun to take its tables apart.
void for_each_global(const VisitVariable& visit);
void for_each_static(const VisitVariable& visit);
void for_each_local(const VisitVariable& visit);

inline void for_each_variable(const VisitVariable& visit) {
    for_each_global(visit);
    for_each_static(visit);
    for_each_local(visit);
}

// What is in that place now, or null.
const zval* value_of(const Variable& variable);

// Constants, default values of properties, and literals. Without opcache their arrays can be roots.
void for_each_constant(const std::function<void(const zval*)>& visit);

// The reference behind $_SESSION, or null. No walk may follow it: session_unset() empties its array with
// zend_hash_clean, which runs destructors while freed values are still in place.
const zend_refcounted* session_reference();

}  // namespace gcignore
