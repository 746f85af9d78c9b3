// Keeps what dead hidden objects hold alive until the collection is over.
//
// The collector takes a hidden object's children for alive. If it then freed the object, they would be
// destructed in its free phase, where a WeakReference can show them half-freed garbage.
#pragma once

#include <vector>

#include "gcignore/engine/php.h"

namespace gcignore {

class Pins {
public:
    // Takes a reference to each object and array that `object` holds.
    void pin_children(zend_object* object);

    [[nodiscard]] size_t size() const { return stack_.size(); }

    // Gives the references back, which may run destructors. `before` is size() from before the collection.
    // Uses constant C stack however deep the dying structure is.
    void release(size_t before);

private:
    void pin(zend_refcounted* value);
    void take_elements(HashTable* array);
    void release_one(zend_refcounted* value);

    std::vector<zend_refcounted*> stack_;
    // The fiber context in which release() last ran a step, while it is under way.
    const zend_fiber_context* releasing_in_ = nullptr;
};

}  // namespace gcignore
