#pragma once

#include <optional>
#include <string>

#include "gcignore/support/time.h"

namespace gcignore {

// A path that keeps growing.
struct Growth {
    uint32_t site = 0;
    std::string path;
    size_t bytes = 0;
    double bytes_per_second = 0;
    // At the rate of all such paths together.
    std::optional<Seconds> seconds_to_limit;
    // Unless it has grown again by then.
    Seconds expires = 0;
};

}  // namespace gcignore
