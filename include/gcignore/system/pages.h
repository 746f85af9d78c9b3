// Anonymous memory, mapped as zend_alloc.c maps it, so that either can give back what the other took.
#pragma once

#include <cstddef>

namespace gcignore {

#ifndef _WIN32

// Null if the system refuses. `alignment` is a power of two and a multiple of the page size.
void* map_pages(size_t size, size_t alignment, bool prefers_huge_pages);
void unmap_pages(void* start, size_t size);

// Grows a mapping where it lies, if the addresses after it are free.
bool extend_pages(void* start, size_t old_size, size_t new_size);

#endif

}  // namespace gcignore
