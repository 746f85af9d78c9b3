// Reads the heap and changes nothing. Not during a collection. Both give nothing if memory runs out.
#pragma once

#include <optional>

#include "gcignore/core/findings.h"

namespace gcignore {

// `limit` bounds each list.
std::optional<Findings> analyze(size_t limit);

// Only the leaks.
std::optional<Findings> analyze_leaks(size_t limit);

}  // namespace gcignore
