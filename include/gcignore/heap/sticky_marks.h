// What a trace leaves for the next, so that a heap which only grows need not be traced again and again.
//
// An object that a trace has reached from a variable is *settled*, and its holder is on record. A short round
// takes the settled objects for marked, but for a sample of *witnesses* and the holders that lead to them. If
// its trace reaches nearly all the witnesses again, then nearly all that is settled is still alive.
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
    void settle(uint32_t handle, uint32_t holder) {
        if (holder != handle) {
            set_holder(handle, holder);
        }
        settled_.insert(handle);
    }

    void set_holder(uint32_t handle, uint32_t holder) { holders_.writable(handle) = holder; }

    // Another object may have the handle now.
    void unsettle(uint32_t handle) {
        if (settled_.has_room_for(handle)) {
            settled_.erase(handle);
        }
    }

    // Chooses witnesses among the settled objects of `hidden`, and sets `marks` to those that need no trace.
    // False if there are too few of them, or the ways to them are too long. Throws std::bad_alloc.
    bool call_witnesses(const Bitset& hidden, Bitset& marks);

    // After the trace from the variables. A witness that has been freed is no sign of garbage.
    [[nodiscard]] bool are_witnesses_alive(const Bitset& hidden, const Bitset& marks) const;

private:
    Bitset settled_;
    PagedArray<uint32_t> holders_;
    size_t slots_ = 0;
    std::vector<uint32_t> witnesses_;
    // The last draw, as a fraction of 2^32.
    uint32_t draw_ = 0;
};

}  // namespace gcignore
