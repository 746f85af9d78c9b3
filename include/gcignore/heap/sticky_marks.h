// What a trace leaves for the next, so that a heap which only grows need not be traced again and again.
//
// The mark of an object that a trace has reached from a variable sticks, and its holder is on record. A
// partial trace starts with those marks, less a random sample and the holders that lead to it. The share
// of the sample that it does not reach again is about that of the objects with a sticky mark which are dead,
// or have moved to another such holder.
#pragma once

#include "gcignore/support/bitset.h"
#include "gcignore/support/paged_array.h"

namespace gcignore {

// Objects are known by their handles, and 0 is none.
class StickyMarks {
public:
    // Throws std::bad_alloc.
    void make_room(size_t slots);

    // There must be room for `handle`. Throws std::bad_alloc.
    void stick(uint32_t handle, uint32_t holder) {
        if (holder != handle) {
            set_holder(handle, holder);
        }
        sticky_.insert(handle);
    }

    void set_holder(uint32_t handle, uint32_t holder) { holders_.writable(handle) = holder; }

    // Another object may have the handle now.
    void unstick(uint32_t handle) {
        if (sticky_.has_room_for(handle)) {
            sticky_.erase(handle);
        }
    }

    // Draws the sample from the objects of `hidden`, and sets `marks` to those that need no trace.
    // False if there are too few of them, or the ways to them are too long. Throws std::bad_alloc.
    bool draw_sample(const Bitset& hidden, Bitset& marks);

    // After the trace from the variables. An object that has been freed is no sign of garbage.
    [[nodiscard]] double lost_share(const Bitset& hidden, const Bitset& marks) const;

private:
    Bitset sticky_;
    PagedArray<uint32_t> holders_;
    size_t slots_ = 0;
    std::vector<uint32_t> sample_;
    // The last draw, as a fraction of 2^32.
    uint32_t draw_ = 0;
};

}  // namespace gcignore
