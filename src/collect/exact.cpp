#include "gcignore/collect/exact.h"

#include "gcignore/zend/root_buffer.h"

namespace gcignore {

void ExactCollections::release_pins(size_t before) {
    Deadline never(kForever);
    pins_.release(before, never);
    hider_.put_back();
}

Collection ExactCollections::through(Hiding strongest) {
    const size_t pins = pins_.due();
    Collection collection = *full_.run_exactly(strongest, false);
    left_no_garbage_ = !collector_.ran_destructors();
    release_pins(pins);
    // A destructor may have switched to a stack that is in the middle of another collection.
    if (!left_no_garbage_ && EG(exception) == nullptr && !hider_.collecting()) {
        const std::optional<Collection> second = full_.run_exactly(strongest, true);
        left_no_garbage_ = !second || !collector_.ran_destructors();
        if (second) {
            collection.freed += second->freed;
            release_pins(pins);
        }
    }
    hider_.keep_roots(hider_.keeps_roots() && left_no_garbage_);
    return collection;
}

Collection ExactCollections::collect_past_marks(size_t pre_mark_values, bool is_safe_point, Census* census) {
    pre_mark_.run(hider_.count(Hiding::AutoFrozen) > 0 && is_safe_point ? pre_mark_values : 0);
    return collector_.collect({Hiding::AutoFrozen, &pre_mark_.alive()}, is_safe_point, census);
}

size_t ExactCollections::root_unmarked(const std::vector<uint32_t>& handles, const Bitset& marked) {
    size_t count = 0;
    for (const uint32_t handle : handles) {
        zend_object* object = marked.contains(handle) ? nullptr : occupant_of(handle);
        if (object != nullptr && hider_.hiding_of(object) == Hiding::AutoFrozen) {
            make_root(object);
            ++count;
        }
    }
    return count;
}

// The collector's second run drops the root of a pre-marked object that a destructor has let go of.
Collection ExactCollections::from_roots(size_t pre_mark_values, bool is_safe_point, Census* census) {
    const Collection collection = collect_past_marks(pre_mark_values, is_safe_point, census);
    if (collector_.ran_destructors()) {
        root_unmarked(pre_mark_.handles(), {});
    }
    return collection;
}

Collection ExactCollections::thoroughly_from_roots(size_t pre_mark_values, Census* census) {
    left_no_garbage_ = true;
    const size_t pins = pins_.due();
    Collection collection = collect_past_marks(pre_mark_values, true, census);
    std::vector<uint32_t>& marked = marked_before_destructors_;
    size_t lost = 0;
    if (collector_.ran_destructors() && !pre_mark_.handles().empty()) {
        if (try_allocating([&] { marked = pre_mark_.handles(); })) {
            pre_mark_.run(pre_mark_values);
            lost = root_unmarked(marked, pre_mark_.alive());
        } else {
            root_unmarked(pre_mark_.handles(), {});
        }
    }
    if (lost > 0 && EG(exception) == nullptr && !gc_protected()) {
        collection.freed += from_roots(pre_mark_values, true, nullptr).freed;
    }
    release_pins(pins);
    return collection;
}

}  // namespace gcignore
