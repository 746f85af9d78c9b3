#include "gcignore/heap/sticky_marks.h"

#include <algorithm>

namespace gcignore {
namespace {

// If a tenth of the objects is dead, the sample says so to within four hundredths, 19 times in 20.
constexpr size_t kSampleSize = 256;
// A store in which fewer than one slot in this many has a sticky mark has little to gain.
constexpr size_t kDrawsPerObject = 16;
// 2^32 over the golden ratio. Its multiples spread evenly, and keep step with no pattern of allocation.
constexpr uint32_t kStride = 2'654'435'769;
// Bounds the pause, at about a millisecond.
constexpr size_t kMostHolders = 50'000;

}  // namespace

void StickyMarks::make_room(size_t slots) {
    if (slots <= slots_) {
        return;
    }
    holders_.make_room(slots);
    sticky_.make_room(slots);
    slots_ = slots;
}

bool StickyMarks::draw_sample(const Bitset& hidden, Bitset& marks) {
    sample_.clear();
    for (size_t draws = 0; draws < kSampleSize * kDrawsPerObject && sample_.size() < kSampleSize; ++draws) {
        draw_ += kStride;
        const auto handle = static_cast<uint32_t>(uint64_t{draw_} * slots_ >> 32U);
        if (sticky_.contains(handle) && hidden.contains(handle)) {
            sample_.push_back(handle);
        }
    }
    size_t holders = 0;
    for (uint32_t handle : sample_) {
        for (; sticky_.contains(handle) && holders < kMostHolders; handle = holders_.get(handle), ++holders) {
            sticky_.erase(handle);
        }
    }
    marks = sticky_;
    marks.intersect(hidden);
    return sample_.size() == kSampleSize && holders < kMostHolders;
}

double StickyMarks::lost_share(const Bitset& hidden, const Bitset& marks) const {
    const auto is_lost = [&](uint32_t handle) { return hidden.contains(handle) && !marks.contains(handle); };
    return static_cast<double>(std::count_if(sample_.begin(), sample_.end(), is_lost)) / kSampleSize;
}

}  // namespace gcignore
