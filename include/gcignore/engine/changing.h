#pragma once

#include <vector>

#include "gcignore/engine/php.h"

namespace gcignore {

// The built-in objects that the engine is in the middle of changing. They are alive, and their get_gc may
// report freed values.
class ChangingObjects {
public:
    // Throws std::bad_alloc.
    static ChangingObjects now();

    [[nodiscard]] bool contains(const zend_object* object) const;

private:
    // From for_each_receiver, sorted.
    std::vector<const zend_object*> receivers_;
};

}  // namespace gcignore
