// The program's compiled code: how much of PHP's heap it takes, and which strings it spells out.
#pragma once

#include "gcignore/support/pointer_map.h"
#include "gcignore/support/time.h"
#include "gcignore/zend/php.h"

namespace gcignore {

// Without the arrays among its literals and constants, and without what lies in opcache's shared memory.
size_t size_of_code();

// The strings that stand in the source, as literals or as names of classes. Only these may be shown as keys.
// That a string is interned does not prove it: without opcache, PHP interns the keys of $_GET and $_COOKIE,
// and not those of an array that it has built while compiling.
//
// The code outside any function is gone once its file has run, so its literals may be missed.
class Literals {
public:
    // Call again whenever PHP code has run. It reads the running frames, and the functions and classes that
    // it has not seen. Both throw std::bad_alloc.
    void learn();
    // A part of learn(). Returns whether it has come to the end.
    bool learn_declarations(Deadline& deadline);
    void learn_closure(const zend_function* function) { learn(function, passing_); }

    // As a file is compiled. Its variables outlast it in the symbol table.
    void learn_variables(const zend_op_array& file);

    // Opcache interns only what it compiles, and for good.
    [[nodiscard]] bool has_variable(const zend_string* name) const {
        return (ZSTR_IS_INTERNED(name) && (GC_FLAGS(name) & IS_STR_PERMANENT) != 0) || contains(name);
    }

    [[nodiscard]] bool contains(const zend_string* text) const {
        return ZSTR_IS_INTERNED(text)
                   ? lasting_.contains(text)
                   : GC_REFCOUNT(text) > 1 && (lasting_.contains(text) || passing_.contains(text));
    }

private:
    void learn(const zend_function* function, PointerMap& known);
    void learn(const zend_class_entry* ce);
    void learn(const zval* value, PointerMap& known, int depth = 0);
    void learn(const zend_string* text, PointerMap& known);

    // Both have strings, and the classes and opcodes that have been read. Interned strings and declarations
    // last as long as the request. Other code can be freed, and the user's data can then take its address.
    PointerMap lasting_;
    PointerMap passing_;
};

}  // namespace gcignore
