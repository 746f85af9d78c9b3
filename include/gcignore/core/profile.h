// What a run's collections cost, and when to sample the heap for the report.
#pragma once

#include <array>
#include <optional>

#include "gcignore/core/findings.h"
#include "gcignore/core/pause.h"

namespace gcignore {

class Profile {
public:
    // The upper bounds of all bins but the last.
    static constexpr std::array<Seconds, 5> kBounds = {1e-4, 1e-3, 1e-2, 1e-1, 1};
    using Histogram = std::array<Totals, kBounds.size() + 1>;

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

    void collected(Seconds pause, size_t freed);

    [[nodiscard]] const Totals& totals() const { return totals_; }
    [[nodiscard]] const Histogram& histogram() const { return histogram_; }
    [[nodiscard]] const std::optional<Sample>& slowest_sample() const { return slowest_; }
    [[nodiscard]] Seconds sampling_time() const { return sampling_time_; }

private:
    Totals totals_;
    Histogram histogram_{};
    std::optional<Sample> slowest_;
    // Waits for its collection.
    std::optional<Sample> latest_;
    Seconds sampling_time_ = 0;
    Seconds price_per_size_ = 100e-9;
    size_t largest_sampled_ = 0;
    // A slow pause cannot be foreseen, so each one earns a few tries at catching another.
    int tries_ = 0;
};

}  // namespace gcignore
