#pragma once

#include "gcignore/support/time.h"

namespace gcignore {

constexpr Seconds kMs = 1e-3;

}  // namespace gcignore
