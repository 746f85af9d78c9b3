#include "gcignore/zend/padding.h"

#include <algorithm>

#include "gcignore/support/allocation.h"
#include "gcignore/zend/root_buffer.h"

namespace gcignore {
namespace {

// GC_MAX_UNCOMPRESSED in zend_gc.c. Below it, a root's header has its exact position in the buffer.
constexpr size_t kExactPositions = size_t{512} * 1024;

size_t position_of(const zend_refcounted* root) {
    return GC_INFO(root) & ~static_cast<uint32_t>(Colour::Purple);
}

}  // namespace

size_t Padding::roots() const {
    const size_t all = collector_status().num_roots;
    return all - std::min(all, count_);
}

// The collector must be off. False if there is no memory, or PHP takes no roots.
bool Padding::add() {
    if (count_ == pages_.size() * kPage &&
        !try_allocating([this] { pages_.push_back(std::make_unique<Page>()); })) {
        return false;
    }
    zend_refcounted* root = blank(count_);
    GC_SET_REFCOUNT(root, 1);
    GC_TYPE_INFO(root) = GC_OBJECT | IS_OBJ_FREE_CALLED;
    gc_possible_root(root);
    count_ += is_buffered(root) ? 1 : 0;
    return is_buffered(root);
}

void Padding::set_count(size_t count) {
    for (; count_ > count; --count_) {
        unbuffer(blank(count_ - 1));
    }
    if (count_ < count && !gc_protected()) {
        const bool enabled = gc_enable(false);
        while (count_ < count && add()) {
        }
        gc_enable(enabled);
    }
}

// A new root takes the place of one that has left, if there is any, and cannot overflow the buffer then. Once
// a blank's position is the number of roots, there is none before it.
void Padding::fill_gaps() {
    size_t all = collector_status().num_roots;
    const auto ends_buffer = [&] { return count_ > 0 && position_of(blank(count_ - 1)) == all; };
    const bool enabled = gc_enable(false);
    while (all < kExactPositions && !ends_buffer() && add()) {
        ++all;
    }
    gc_enable(enabled);
}

// Positions begin at 1, so the buffer is full with one root less than the threshold.
void Padding::overflow_at(size_t roots) {
    if (roots == SIZE_MAX || gc_protected()) {
        set_count(0);
        return;
    }
    const size_t own = this->roots();
    const size_t full = collector_status().threshold - 1;
    set_count(full - std::min(full, std::max(roots, own)));
    if (roots <= own) {
        fill_gaps();
    }
}

// To take blanks out is quicker than to have the collector look at them. Those that fill gaps came first.
void Padding::close_gaps() {
    const size_t own = roots();
    size_t kept = 0;
    while (kept < count_ && position_of(blank(kept)) != own + kept + 1) {
        ++kept;
    }
    kept < count_ ? set_count(kept) : fill_gaps();
}

}  // namespace gcignore
