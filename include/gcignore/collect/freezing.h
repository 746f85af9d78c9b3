// Hides and restores objects in bulk. None of it runs PHP code or starts a collection.
#pragma once

#include "gcignore/collect/full_collection.h"

namespace gcignore {

struct Classes {
    zend_class_entry* const* first = nullptr;
    size_t count = 0;
};

class Freezer {
public:
    Freezer(const Settings& settings, Hider& hider, BigArrays& big_arrays, FullCollection& full)
        : settings_(settings), hider_(hider), big_arrays_(big_arrays), full_(full) {}

    // Freezes the instances of `classes`, or all objects if there are none. Returns how many are newly
    // frozen.
    size_t freeze(Classes classes);

    // One slice of freezing every visible object for automatic mode. Not during a collection.
    Progress freeze_survivors(Seconds budget);

    // Lets the automatically frozen objects become roots again.
    void keep_roots();

    // Makes roots of hidden objects until the buffer holds `wanted`, and returns how many. Not during a
    // collection.
    size_t add_roots(size_t wanted, Seconds budget);

    // Restores the objects whose state is `strongest` or weaker, and makes each a possible root, so that the
    // next collection finds its dead cycles. Returns how many.
    size_t thaw(Hiding strongest);

private:
    [[nodiscard]] bool suits_automatic_mode(zend_object* object);

    template <typename Visit>
    void for_each_hidden(Hiding strongest, Visit visit);

    const Settings& settings_;
    Hider& hider_;
    BigArrays& big_arrays_;
    FullCollection& full_;

    StoreWalk survivors_;
    StoreWalk next_roots_;
    // The handles at which recent walks found an object that they could not freeze.
    Bitset refused_;
    size_t walks_ = 0;
};

}  // namespace gcignore
