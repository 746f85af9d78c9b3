#include "gcignore/schedule/overdraft.h"

#include "gcignore/system/process.h"

namespace gcignore {
namespace {

// How long a script may run above the limit while no collection can end. A million destructors take less.
constexpr Seconds kGrace = 1;

// The collector's own stack takes a word for each value, and destructors need a little before anything is
// freed.
size_t with_room_for_collection(size_t reserved) {
    return reserved + reserved / 8 + 2 * ZEND_MM_CHUNK_SIZE;
}

}  // namespace

bool Overdraft::calls_for_collection(Moment moment) {
    if (!allocator_.is_overdrawn()) {
        overdrawn_since_.reset();
        if (allocator_.has_crossed_limit()) {
            allocator_.repay(0);
        }
        return false;
    }
    const Seconds time = thread_cpu_time();
    overdrawn_since_ = overdrawn_since_.value_or(time);
    const bool has_grace = time - *overdrawn_since_ < kGrace;
    const bool awaits_collection = moment == Moment::InCollection || is_repaying_;
    if (has_grace &&
        (awaits_collection ? zend_memory_usage(true) <= with_room_for_collection(reserved_before_)
                           : moment == Moment::CanCollectSoon)) {
        return false;
    }
    if (allocator_.repay(0)) {
        overdrawn_since_.reset();
        return false;
    }
    if (moment == Moment::CanCollect) {
        is_repaying_ = true;
        return true;
    }
    allocator_.exhaust();
}

void Overdraft::repay_or_end(size_t bytes_freed) {
    is_repaying_ = false;
    overdrawn_since_.reset();
    if (!allocator_.repay(bytes_freed)) {
        allocator_.exhaust();
    }
}

}  // namespace gcignore
