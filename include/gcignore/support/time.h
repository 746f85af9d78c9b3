#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>

namespace gcignore {

using Seconds = double;

constexpr Seconds kForever = std::numeric_limits<Seconds>::infinity();

inline Seconds now() {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// The end of a slice. Work asks it after each step, so the shortest slice is one step.
class Deadline {
public:
    explicit Deadline(Seconds budget)
        : end_(now() + budget),
          stride_(static_cast<uint32_t>(std::clamp(budget / kPerReading, 1.0, kLongestStride))),
          left_(stride_) {}

    [[nodiscard]] bool is_endless() const { return end_ == kForever; }

    [[nodiscard]] Seconds time_left() const { return end_ - now(); }

    // Counts one step.
    bool passed() { return --left_ == 0 && passed_now(); }

    // For after a step that may have been long.
    bool passed_now() {
        const bool is_over = now() >= end_;
        left_ = is_over ? 1 : stride_;
        return is_over;
    }

private:
    // A step takes under a microsecond, so a slice overruns by a sixteenth at most.
    static constexpr Seconds kPerReading = 16e-6;
    // Reading the clock takes about as long as two steps.
    static constexpr double kLongestStride = 256;

    Seconds end_;
    uint32_t stride_;
    uint32_t left_;
};

}  // namespace gcignore
