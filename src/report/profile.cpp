#include "gcignore/report/profile.h"

#include <utility>

#include "gcignore/support/allocation.h"

namespace gcignore {
namespace {

// Sampling may take this share of the run, and a little more so that a short run has a sample too.
constexpr double kShare = 0.2;
constexpr Seconds kGrant = 0.05;
// A heap or a pause this many times the sampled one calls for another sample.
constexpr double kGrowth = 1.5;
constexpr int kTries = 3;

}  // namespace

bool Profile::wants_sample(Seconds elapsed, size_t size) const {
    const Seconds price = price_per_size_ * static_cast<double>(size);
    const bool has_grown = static_cast<double>(size) > kGrowth * static_cast<double>(largest_sampled_);
    return (has_grown || tries_ > 0) && sampling_time_ + price <= kShare * elapsed + kGrant;
}

void Profile::sampled(std::optional<Findings> findings, Seconds elapsed, size_t size, Seconds cost) {
    sampling_time_ += cost;
    price_per_size_ = cost / static_cast<double>(std::max<size_t>(size, 1));
    largest_sampled_ = std::max(largest_sampled_, size);
    tries_ = std::max(tries_ - 1, 0);
    if (findings && !findings->garbage.classes.empty() &&
        (!most_garbage_ || findings->garbage.bytes > most_garbage_->garbage.bytes)) {
        // A copy that runs out of memory leaves the old one.
        static_cast<void>(try_allocating([&] { most_garbage_ = Findings(*findings); }));
    }
    if (findings && findings->largest_holding() > (most_held_ ? most_held_->largest_holding() : 0)) {
        static_cast<void>(try_allocating([&] { most_held_ = Findings(*findings); }));
    }
    if (findings) {
        latest_ = Sample{std::move(*findings), elapsed, 0};
    }
}

void Profile::collected(Seconds pause) {
    longest_pause_ = std::max(longest_pause_, pause);
    const Seconds sampled_pause = slowest_ ? slowest_->pause : 0;
    std::optional<Sample> sample = std::exchange(latest_, std::nullopt);
    if (sample && pause >= sampled_pause) {
        sample->pause = pause;
        slowest_ = std::move(sample);
        // The tries end once a sample has had a pause nearly as long as the longest.
        tries_ = longest_pause_ > kGrowth * pause ? tries_ : 0;
    } else if (pause > kGrowth * sampled_pause) {
        tries_ = kTries;
    }
}

}  // namespace gcignore
