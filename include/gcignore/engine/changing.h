#pragma once

#include <vector>

#include "gcignore/engine/php.h"

namespace gcignore {

// Heaps and CachingIterator: they free a value and run PHP code, which may suspend its fiber, before they
// forget the value.
bool frees_in_place(const zend_class_entry* ce);

// The built-in objects that the engine is in the middle of changing. They are alive, and their get_gc may
// report freed values.
class ChangingObjects {
public:
    // Those that the running code shows. Throws std::bad_alloc.
    static ChangingObjects now();

    // Adds those that suspended fibers are changing, and heaps with iterators. Throws std::bad_alloc.
    void search_store();

    [[nodiscard]] bool contains(const zend_object* object) const;

private:
    void add_receivers(zend_execute_data* frame);

    // Both sorted, and only addresses.
    std::vector<const zend_object*> receivers_;
    std::vector<const zend_object*> iterated_;
};

}  // namespace gcignore
