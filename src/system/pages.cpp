#include "gcignore/system/pages.h"

#ifndef _WIN32

#include <sys/mman.h>

#include <cstdint>

namespace gcignore {
namespace {

char* map(void* wanted, size_t size, int flags = 0) {
    void* start = mmap(wanted, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | flags, -1, 0);
    return start == MAP_FAILED ? nullptr : static_cast<char*>(start);
}

size_t distance_to_boundary(const char* address, size_t alignment) {
    return (alignment - reinterpret_cast<uintptr_t>(address) % alignment) % alignment;
}

// Linux puts each mapping next to the last, so the first try is nearly always aligned.
char* map_aligned(size_t size, size_t alignment) {
    char* start = map(nullptr, size);
    if (start == nullptr || distance_to_boundary(start, alignment) == 0) {
        return start;
    }
    unmap_pages(start, size);
    start = map(nullptr, size + alignment);
    if (start == nullptr) {
        return nullptr;
    }
    const size_t lead = distance_to_boundary(start, alignment);
    if (lead > 0) {
        unmap_pages(start, lead);
    }
    unmap_pages(start + lead + size, alignment - lead);
    return start + lead;
}

}  // namespace

void* map_pages(size_t size, size_t alignment, [[maybe_unused]] bool prefers_huge_pages) {
#ifdef __linux__
    if (prefers_huge_pages) {
        char* start = size == alignment ? map(nullptr, size, MAP_HUGETLB) : nullptr;
        start = start != nullptr ? start : map_aligned(size, alignment);
        if (start != nullptr) {
            madvise(start, size, MADV_HUGEPAGE);
        }
        return start;
    }
#endif
    return map_aligned(size, alignment);
}

void unmap_pages(void* start, size_t size) {
    munmap(start, size);
}

bool extend_pages(void* start, size_t old_size, size_t new_size) {
    char* wanted = static_cast<char*>(start) + old_size;
    char* given = map(wanted, new_size - old_size);
    if (given != nullptr && given != wanted) {
        unmap_pages(given, new_size - old_size);
    }
    return given == wanted;
}

}  // namespace gcignore

#endif
