// Keeps what dead hidden objects hold alive until the collection is over.
//
// The collector takes a hidden object's children for alive. If it then freed the object, they would be
// destructed in its free phase, where a WeakReference can show them half-freed garbage.
#pragma once

#include <vector>

#include "gcignore/hiding/hider.h"
#include "gcignore/support/time.h"

namespace gcignore {

class Pins final : public PreFreeHook {
public:
    // Takes a reference to each object and array that `object` holds.
    void before_free(zend_object* object) override;

    // The pins of the collection that has just ended may now be released. Until then no one can reach them,
    // not even a release() that was suspended in a destructor and goes on in the middle of that collection.
    // Returns whether there were any.
    bool collection_ended();

    [[nodiscard]] size_t due() const { return due_.size(); }

    // Gives references back, which may run destructors. `before` is due() from before the collection. Uses
    // constant C stack however deep the dying structure is.
    void release(size_t before, Deadline& deadline);

private:
    using Stack = std::vector<zend_refcounted*>;

    // A hidden object that is about to be freed, and where its pins lie in `held_`.
    struct Holder {
        uint32_t handle;
        size_t first;
        size_t end;
    };

    static void pin_children(zend_object* object, Stack& stack);
    void unpin_children_of_survivors();
    void take_elements(HashTable* array);
    void release_one(zend_refcounted* value);

    Stack held_;
    std::vector<Holder> holders_;
    Stack due_;
    // The fiber context in which release() last ran a step, while it is under way. If stacks are switched in
    // some other way this is wrong, which changes only who releases a pin.
    const zend_fiber_context* releasing_in_ = nullptr;
};

}  // namespace gcignore
