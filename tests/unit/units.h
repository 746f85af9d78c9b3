#pragma once

#include "gcignore/core/time.h"

namespace gcignore {

constexpr Seconds kMs = 1e-3;

}  // namespace gcignore
