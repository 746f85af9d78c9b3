// The variables of the running program: values that are certainly alive. Only at a safe point.
//
// It leaves out whatever is hard to read safely (most temporaries, suspended frames, callbacks that
// extensions keep), so a caller may not take the rest of the heap for dead.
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
        // What only the engine holds. `function` is the place in the stack or the list of callbacks. `index`
        // is 0 for the callback, and counts a shutdown function's arguments from 1.
        ErrorHandler,
        ExceptionHandler,
        ShutdownFunction,
        OutputHandler,
        Local,
        // What a running foreach goes over. `index` is its slot in the frame.
        Loop,
        // A frame's $this (`index` 0) or closure (1), which cannot be looked up again.
        Callee,
    };

    static constexpr uint32_t kNoClass = UINT32_MAX;
    // The `index` of an object that a callback is bound to, which only its handle finds again.
    static constexpr uint32_t kBoundObject = UINT32_MAX;

    [[nodiscard]] bool is_callback() const {
        return kind >= Kind::ErrorHandler && kind <= Kind::OutputHandler;
    }

    Kind kind = Kind::Global;
    // A position in the class table.
    uint32_t scope = kNoClass;
    // A position in the function table of that class, or in the global one.
    uint32_t function = 0;
    uint32_t index = 0;
    // Good only until PHP code runs, and after that only compared.
    const zend_execute_data* frame = nullptr;
};

using VisitVariable = std::function<void(const zval*, const Variable&)>;

// Which variables to visit.
enum class Holding : uint8_t {
    // An object, a mutable array or a reference.
    Container,
    // Strings and resources too.
    AnyCounted,
};

// A value may come more than once. There are none once the engine has begun to take its tables apart.
void for_each_global(const VisitVariable& visit, Holding holding = Holding::Container);
void for_each_static(const VisitVariable& visit, Holding holding = Holding::Container);
void for_each_local(const VisitVariable& visit, Holding holding = Holding::Container);
// Error and exception handlers, those that they have replaced, shutdown functions and output handlers.
// Autoloaders are not among them: SPL keeps its list private.
void for_each_callback(const VisitVariable& visit, Holding holding = Holding::Container);

// These are temporaries, and not among the variables below.
void for_each_loop(const VisitVariable& visit);

inline void for_each_variable(const VisitVariable& visit, Holding holding = Holding::Container) {
    for_each_global(visit, holding);
    for_each_static(visit, holding);
    for_each_callback(visit, holding);
    for_each_local(visit, holding);
}

// What is in that place now, or null.
const zval* value_of(const Variable& variable);

// Constants, default values of properties, and literals. Without opcache their arrays can be roots.
void for_each_constant(const std::function<void(const zval*)>& visit);

// The reference behind $_SESSION, or null. No walk may follow it: session_unset() empties its array with
// zend_hash_clean, which runs destructors while freed values are still in place.
const zend_refcounted* session_reference();

}  // namespace gcignore
