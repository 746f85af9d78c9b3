// What collections cost, and how much of that was for nothing.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace gcignore {

using Seconds = double;

inline Seconds now() {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Collection {
    Seconds time = 0;
    size_t roots = 0;
    size_t freed = 0;

    // The time that hiding could save. Garbage must be freed, and each root looked at, whatever is hidden.
    [[nodiscard]] Seconds waste() const {
        constexpr Seconds kPerFreed = 250e-9;
        constexpr Seconds kPerRoot = 20e-9;
        return std::max(
            0.0, time - kPerFreed * static_cast<double>(freed) - kPerRoot * static_cast<double>(roots));
    }
};

struct Totals {
    size_t runs = 0;
    size_t freed = 0;
    Seconds time = 0;
    Seconds longest_pause = 0;

    void add(Seconds pause, size_t count) {
        ++runs;
        freed += count;
        time += pause;
        longest_pause = std::max(longest_pause, pause);
    }
};

}  // namespace gcignore
