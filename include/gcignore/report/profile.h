// When to sample the heap for the report, and which samples to keep.
#pragma once

#include <optional>

#include "gcignore/analysis/findings.h"
#include "gcignore/support/time.h"

namespace gcignore {

class Profile {
public:
    struct Sample {
        Findings findings;
        // When it was taken, and the pause of the collection that followed.
        Seconds at = 0;
        Seconds pause = 0;
    };

    // Asked before each collection, since afterwards the roots are gone. `elapsed` is the time since the
    // start, sampling included. `size` is any measure of the heap that counts about 1 for an object.
    [[nodiscard]] bool wants_sample(Seconds elapsed, size_t size) const;

    // `findings` is empty if the sample failed.
    void sampled(std::optional<Findings> findings, Seconds elapsed, size_t size, Seconds cost);

    void collected(Seconds pause);

    [[nodiscard]] const std::optional<Sample>& slowest_sample() const { return slowest_; }
    // The one with the most garbage, if any had an object on a dead cycle.
    [[nodiscard]] const std::optional<Findings>& sample_of_garbage() const { return most_garbage_; }
    // The one with the largest holder.
    [[nodiscard]] const std::optional<Findings>& sample_of_holders() const { return most_held_; }
    [[nodiscard]] Seconds sampling_time() const { return sampling_time_; }

private:
    Seconds longest_pause_ = 0;
    std::optional<Findings> most_garbage_;
    std::optional<Findings> most_held_;
    std::optional<Sample> slowest_;
    // Waits for its collection.
    std::optional<Sample> latest_;
    Seconds sampling_time_ = 0;
    Seconds price_per_size_ = 100e-9;
    size_t largest_sampled_ = 0;
    // A sample comes before its pause, whose length cannot be foreseen. So after a slow pause that had no
    // sample, this many of the next collections get one.
    int tries_ = 0;
};

}  // namespace gcignore
