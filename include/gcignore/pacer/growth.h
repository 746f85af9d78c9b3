#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

namespace gcignore {

// Tells when a size has grown by a percentage over the lowest that it has been since restart().
class Growth {
public:
    void restart(size_t size) { lowest_ = size; }

    bool exceeds(size_t size, int percent) {
        lowest_ = std::min(lowest_, size);
        return size > lowest_ &&
               static_cast<double>(size - lowest_) * 100 >= static_cast<double>(lowest_) * percent;
    }

private:
    size_t lowest_ = std::numeric_limits<size_t>::max();
};

}  // namespace gcignore
