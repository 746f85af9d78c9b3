// Hides and restores objects in bulk. None of it runs PHP code or starts a collection.
#pragma once

#include <array>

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

    // One slice of freezing every visible object for automatic mode. Not during a collection. Returns whether
    // it has ended.
    bool freeze_survivors(Seconds budget);

    // Lets the automatically frozen objects become roots again.
    void keep_roots();

    // The handles of the largest WeakMaps that it has seen. Other objects may have them now.
    [[nodiscard]] const auto& weak_maps() const { return weak_maps_; }

    // Restores the objects whose state is `strongest` or weaker, and makes each a possible root, so that the
    // next collection finds its dead cycles. Returns how many.
    size_t thaw(Hiding strongest);

private:
    [[nodiscard]] bool suits_automatic_mode(zend_object* object);

    void refuse(zend_object* object);

    template <typename Visit>
    void for_each_hidden(Hiding strongest, Visit visit);

    const Settings& settings_;
    Hider& hider_;
    BigArrays& big_arrays_;
    FullCollection& full_;

    StoreWalk survivors_;
    std::array<uint32_t, 8> weak_maps_{};
    // The handles at which recent walks found an object that they could not freeze.
    Bitset refused_;
    size_t walks_ = 0;
};

}  // namespace gcignore
