#pragma once

#include <cstddef>

namespace gcignore {

// How much of a resource the process has taken.
struct Usage {
    size_t used = 0;
    // 0 if there is none.
    size_t limit = 0;
};

}  // namespace gcignore
