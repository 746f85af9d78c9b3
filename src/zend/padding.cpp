#include "gcignore/zend/padding.h"

#include <algorithm>
#include <utility>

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
    end_ = std::max(end_, position_of(root));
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

// Positions begin at 1, so the buffer is full with one root less than the threshold. But a new root takes the
// place of one that has left, if there is any, also beyond the threshold.
void Padding::overflow_at(size_t roots, size_t threshold) {
    const zend_gc_status status = collector_status();
    const size_t taken = std::max(roots, this->roots());
    // The collector was off, and how far the roots have reached is not known.
    if (this->roots() >= threshold && end_ < status.num_roots) {
        close_gaps();
    }
    end_ = std::max<size_t>({end_, threshold - 1, status.num_roots});
    for (size_t end = 0; std::exchange(end, end_) != end_;) {
        set_count(end - std::min(end, taken));
    }
}

void Padding::expect_root() {
    end_ = std::max<size_t>(end_, collector_status().num_roots + 1);
}

// To take blanks out is quicker than to have the collector look at them. Those that fill gaps came first, and
// once a blank's position is the number of roots, there is no gap before it.
void Padding::close_gaps(size_t most) {
    const size_t own = roots();
    const bool enabled = gc_enable(false);
    size_t kept = 0;
    while (kept < most && own + kept < kExactPositions && (kept < count_ || add()) &&
           position_of(blank(kept)) != own + kept + 1) {
        ++kept;
    }
    gc_enable(enabled);
    set_count(kept < most ? kept : 0);
}

}  // namespace gcignore
