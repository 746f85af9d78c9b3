// The counters of status().
#pragma once

#include <numeric>

#include "gcignore/core/pause.h"

namespace gcignore {

struct Statistics {
    Totals upkeep;
    Totals young;
    // Its `runs` are pauses, of which a full collection in slices has many.
    Totals full;
    std::array<size_t, kReasons> full_reasons{};

    void add(const Pause& pause) {
        const bool is_full = pause.kind == Pause::Kind::Full;
        (is_full ? full : pause.kind == Pause::Kind::Young ? young : upkeep).add(pause.length, pause.freed);
        if (pause.completed) {
            ++full_reasons[static_cast<size_t>(*pause.completed)];
        }
    }

    [[nodiscard]] size_t full_collections() const {
        return std::accumulate(full_reasons.begin(), full_reasons.end(), size_t{0});
    }
};

}  // namespace gcignore
