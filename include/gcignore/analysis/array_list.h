// Lists the big arrays. Only at a safe point. All of it throws std::bad_alloc.
#pragma once

#include <vector>

#include "gcignore/heap/array_search.h"

namespace gcignore {

struct BigArray {
    const HashTable* array;
    // Its own, and those of the arrays below it.
    size_t elements;
    AccessPath path;
};

// Those that a variable or a hidden object leads to, largest first. Their paths are added to `starts`.
std::vector<BigArray> find_big_arrays(Reader& reader, const Hider& hider, size_t big, PathStarts& starts);

}  // namespace gcignore
