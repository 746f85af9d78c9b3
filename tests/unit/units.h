#pragma once

#include "gcignore/support/time.h"

namespace gcignore {

constexpr Seconds kMs = 1e-3;
constexpr size_t kMegabytes = size_t{1} << 20U;

}  // namespace gcignore
