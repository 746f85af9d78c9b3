// Weighs the dead part of the heap.
#pragma once

#include "gcignore/analysis/findings.h"
#include "gcignore/analysis/heap_map.h"
#include "gcignore/zend/code.h"

namespace gcignore {

// `limit` bounds the list of classes. Throws std::bad_alloc.
Findings::Garbage weigh_garbage(const HeapMap& heap, const Bitset& alive, const Bitset& on_cycles,
                                const Literals& literals, size_t limit);

}  // namespace gcignore
