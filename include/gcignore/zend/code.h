// The program's compiled code: how much of PHP's heap it takes, and which strings it spells out.
#pragma once

#include "gcignore/support/pointer_map.h"
#include "gcignore/zend/php.h"

namespace gcignore {

// Without the arrays among its literals and constants, and without what lies in opcache's shared memory.
size_t size_of_code();

// The strings that stand in the source, as literals or as names of classes. Only these may be shown as keys.
// That a string is interned does not prove it: without opcache, PHP interns the keys of $_GET and $_COOKIE.
//
// Interned strings last as long as the request, so what has been learnt stays true. The code outside any
// function is gone once its file has run, and its literals may be missed.
class Literals {
public:
    // Both skip the code that they have seen, and throw std::bad_alloc. This one reads the declared functions
    // and classes, and the running frames.
    void learn();
    void learn(const zend_function* function);

    [[nodiscard]] bool contains(const zend_string* text) const {
        return ZSTR_IS_INTERNED(text) && known_.contains(text);
    }

private:
    void learn(const zend_class_entry* ce);
    void learn(const zend_string* text);
    void learn(const zval* value, int depth = 0);

    // The strings, and the classes and opcodes that have been read.
    PointerMap known_;
};

}  // namespace gcignore
