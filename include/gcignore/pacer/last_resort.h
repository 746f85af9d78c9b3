// When the container or the descriptors are so nearly used up that a collection cannot be sliced.
#pragma once

#include "gcignore/pacer/goals.h"

namespace gcignore {

// After one that was no help, the next needs a higher level, or more and more new streams.
class LastResort {
public:
    // Such a level of memory says nothing of what is allocated after an eighth of it was freed.
    void observe(const Sample& sample) { memory_ = sample.memory() < memory_ - memory_ / 8 ? 0 : memory_; }

    // The size of the heap from which the container is about to run out. SIZE_MAX if it never is.
    [[nodiscard]] size_t container_danger(const Sample& sample) const {
        const size_t reserve = sample.container_limit / kLimitPerReserve;
        return reserve == 0 ? SIZE_MAX : std::max(sample.container_limit - 2 * reserve, memory_ + reserve);
    }

    [[nodiscard]] std::optional<Reason> danger(const Turn& turn, const Sample& sample,
                                               const Goals& goals) const {
        if (!sample.automatic || !turn.may_rescue || (sample.hidden == 0 && sample.roots == 0)) {
            return std::nullopt;
        }
        if (sample.memory() >= container_danger(sample)) {
            return Reason::MemoryLimit;
        }
        const size_t used = sample.usage[kDescriptors].used;
        const bool is_new = (used > descriptors_ && streams_to_wait_ < kManyStreams) ||
                            sample.opened >= opened_ + streams_to_wait_;
        const bool is_short = used >= goals.most_descriptors(sample) && is_new;
        return is_short && (turn.collector_enabled || turn.may_free) ? std::optional(Reason::Resources)
                                                                     : std::nullopt;
    }

    void ran(const Sample& sample, const Goals& goals) {
        memory_ = sample.memory();
        descriptors_ = sample.usage[kDescriptors].used;
        opened_ = sample.opened;
        streams_to_wait_ = descriptors_ < goals.most_descriptors(sample) ? 1 : 2 * streams_to_wait_;
    }

private:
    static constexpr size_t kLimitPerReserve = 32;
    // By then one was no help for each descriptor of the reserve.
    static constexpr size_t kManyStreams = 64;

    size_t memory_ = 0;
    size_t descriptors_ = 0;
    size_t opened_ = 0;
    size_t streams_to_wait_ = 1;
};

}  // namespace gcignore
