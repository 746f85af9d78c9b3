#pragma once

#include <array>
#include <cstdint>

namespace gcignore {

// Changes when a file is touched, written or replaced.
using FileStamp = std::array<int64_t, 3>;
constexpr FileStamp kNoFile{};

// Leaves errno as it is, and may be called in the child of a fork.
FileStamp stamp_of_file(const char* path);

}  // namespace gcignore
