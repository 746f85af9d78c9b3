// Finds who holds the memory. See docs/analyze.md.
#pragma once

#include "gcignore/analysis/findings.h"
#include "gcignore/analysis/heap_map.h"
#include "gcignore/zend/code.h"

namespace gcignore {

// Fills in the holders, at most `limit`, and adds the values that it has weighed to the live, garbage and
// code bytes. It takes the graph out of `heap`, which must have Grain::fine(). Throws std::bad_alloc.
void find_holders(HeapMap& heap, const Literals& literals, size_t limit, Findings& findings);

}  // namespace gcignore
