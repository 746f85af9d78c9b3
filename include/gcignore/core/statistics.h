// The counters of status().
#pragma once

#include <array>
#include <optional>

#include "gcignore/core/backstops.h"

namespace gcignore {

struct Statistics {
    Totals young;
    Totals full;
    std::array<size_t, kReasons> full_reasons{};
    size_t arrays_skipped = 0;

    // A pause counts as full if it had a full collection in it.
    void add(Seconds pause, size_t freed, std::optional<Reason> reason) {
        (reason ? full : young).add(pause, freed);
        if (reason) {
            ++full_reasons[static_cast<size_t>(*reason)];
        }
    }
};

}  // namespace gcignore
