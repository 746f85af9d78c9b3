// Finds objects that are certainly alive, in one pass that only reads, where the collector makes two that
// write. A full collection then has only the other hidden objects to show to the collector.
//
// Nothing is freed on the word of a trace. An object that it misses costs time; the collector decides.
#pragma once

#include <vector>

#include "gcignore/core/bitset.h"
#include "gcignore/core/pointer_map.h"
#include "gcignore/engine/changing.h"
#include "gcignore/engine/children.h"

namespace gcignore {

class Trace {
public:
    // Also takes what it reaches out of the root buffer, as a collection would. Not during one.
    void run();

    // Completes changing() at the price of a walk of the store. False if memory ran out.
    [[nodiscard]] bool search_store();

    // By handle.
    [[nodiscard]] const Bitset& reached() const { return reached_; }

    [[nodiscard]] const ChangingObjects& changing() const { return changing_; }

private:
    struct Remainder {
        const HashTable* array;
        uint32_t position;
    };

    Children strong_children_of(zend_object* object) const;
    void push(const zval* value);
    void push_elements(const HashTable* array, uint32_t first);
    bool refill();
    void drain();
    void enter_object(zend_object* object);
    bool enter_shared(zend_refcounted* value);

    Bitset reached_;
    ChangingObjects changing_;
    // Arrays and references with one holder are met once, and need no entry.
    PointerMap shared_;
    std::vector<zend_refcounted*> pending_;
    // Long arrays are read a piece at a time, which keeps `pending_` in the processor's cache.
    std::vector<Remainder> remainders_;
    bool unbuffers_ = false;
};

}  // namespace gcignore
