// When to look for big arrays, so that young collections can skip them. No sample counts their elements, so
// this goes by the clock.
#pragma once

#include "gcignore/pacer/action.h"
#include "gcignore/pacer/sample.h"

namespace gcignore {

class ArrayHunt {
public:
    // Near the variables, before a young collection.
    [[nodiscard]] bool glances(const Sample& sample) const {
        return sample.memory() > memory_at_glance_ * 3 / 2 + kBytesPerGlance;
    }

    // In all of the heap, once collections have wasted as much time as that takes.
    [[nodiscard]] bool searches() const { return searches_; }

    // With USE_ZEND_ALLOC=0 the heap is a part of the resident size.
    void collected(const Collection& young, bool has_glanced, const Sample& sample) {
        const size_t heap = sample.memory() > 0 ? sample.memory() : sample.usage[kResident].used;
        memory_at_glance_ = has_glanced ? sample.memory() : std::min(memory_at_glance_, sample.memory());
        waste_ += young.shared_waste();
        searches_ = searches_ || waste_ > kSearchTimePerByte * static_cast<double>(heap);
    }

    void searched(const Outcome& slice) {
        searches_ = slice.progress != Progress::Finished;
        waste_ -= kWastePerSearch * slice.collection.time;
    }

private:
    // An array that takes a millisecond to scan has about this size.
    static constexpr size_t kBytesPerGlance = size_t{2} << 20U;
    static constexpr Seconds kSearchTimePerByte = 1e-9;
    // A search that finds nothing is not made again until this many times its cost has been wasted.
    static constexpr double kWastePerSearch = 8;

    size_t memory_at_glance_ = 0;
    Seconds waste_ = 0;
    bool searches_ = false;
};

}  // namespace gcignore
