#pragma once

#include <new>

namespace gcignore {

// No exception may cross into the engine. Returns false if `work` ran out of memory.
template <typename Work>
[[nodiscard]] bool try_allocating(Work&& work) noexcept {
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

}  // namespace gcignore
