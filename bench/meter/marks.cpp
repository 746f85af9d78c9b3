// gc_mark_roots colours all that it reaches grey, root by root. So when it asks the last root for its
// children, the grey values are the collection's visits. Sentinels are put last in the root buffer for that.
#include "marks.h"

#include <php.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <unordered_set>

namespace meter {
namespace {

// As in zend_gc.c and zend_alloc.c.
constexpr uint32_t kColour = 0x300000;
constexpr uint32_t kGrey = 0x200000;
constexpr uint32_t kMostExactAddress = 512 * 1024;
constexpr size_t kPage = 4096;
// Roots that leave the buffer before the marking have the last ones moved into their places.
constexpr int kSpareSentinels = 4096;

zend_object_handlers sentinel_handlers;
int unmarked_sentinels = 0;
int answer_pipe = -1;

template <typename Counted>
bool is_grey(const Counted* value) {
    return (GC_INFO(value) & kColour) == kGrey;
}

// No list of arrays exists, so this reads every block of their size in PHP's heap. A free block starts with a
// pointer, whose top bits are no colour. A chunk starts with its heap and the next chunk, in a ring.
template <typename Visit>
void for_each_grey_array(Visit visit) {
    auto* heap = reinterpret_cast<char*>(zend_mm_get_heap());
    char* const first = heap - reinterpret_cast<uintptr_t>(heap) % ZEND_MM_CHUNK_SIZE;
    char* chunk = first;
    do {
        for (char* page = chunk + kPage; page < chunk + ZEND_MM_CHUNK_SIZE; page += kPage) {
            const bool fits = zend_mem_block_size(page) == sizeof(HashTable);
            for (size_t index = 0; fits && index < kPage / sizeof(HashTable); ++index) {
                const HashTable* array = reinterpret_cast<HashTable*>(page) + index;
                if (GC_TYPE(array) == IS_ARRAY && is_grey(array)) {
                    visit(array);
                }
            }
        }
        chunk = reinterpret_cast<char**>(chunk)[1];
    } while (chunk != first);
}

size_t count_grey() {
    size_t visits = 0;
    // Their entries are properties or variables, and not array elements.
    std::unordered_set<const HashTable*> tables;
    for (uint32_t handle = 1; handle < EG(objects_store).top; ++handle) {
        zend_object* object = EG(objects_store).object_buckets[handle];
        if (IS_OBJ_VALID(object) && is_grey(object) && object->handlers != &sentinel_handlers) {
            ++visits;
            zval* slots = nullptr;
            int count = 0;
            tables.insert(object->handlers->get_gc(object, &slots, &count));
        }
    }
    // gcignore has the collector skip an array by setting nNumUsed to 0.
    for_each_grey_array([&](const HashTable* array) {
        visits += tables.count(array) == 0 ? std::min(array->nNumOfElements, array->nNumUsed) : 0;
    });
    return visits;
}

HashTable* sentinel_get_gc(zend_object* /*sentinel*/, zval** slots, int* count) {
    if (--unmarked_sentinels == 0) {
        const size_t visits = count_grey();
        _exit(write(answer_pipe, &visits, sizeof(visits)) == sizeof(visits) ? 0 : 1);
    }
    *slots = nullptr;
    *count = 0;
    return nullptr;
}

// Returns whether it has the last place once the buffer is compacted. New roots fill gaps first.
bool add_sentinel() {
    zend_object* sentinel = zend_objects_new(zend_standard_class_def);
    sentinel->handlers = &sentinel_handlers;
    gc_possible_root(reinterpret_cast<zend_refcounted*>(sentinel));
    ++unmarked_sentinels;

    zend_gc_status status;
    zend_gc_get_status(&status);
    if (status.num_roots >= kMostExactAddress) {
        _exit(1);
    }
    return (GC_INFO(sentinel) & ~kColour) == status.num_roots;
}

[[noreturn]] void collect_in_child(const std::function<void()>& prepare, int (*collect)()) {
    gc_enable(false);
    prepare();
    sentinel_handlers = std_object_handlers;
    sentinel_handlers.get_gc = sentinel_get_gc;
    for (int last = 0; last < kSpareSentinels;) {
        last = add_sentinel() ? last + 1 : 0;
    }
    if (EG(exception) == nullptr) {
        collect();
    }
    _exit(1);
}

}  // namespace

std::optional<size_t> count_marks(const std::function<void()>& prepare, int (*collect)()) {
    std::array<int, 2> ends{};
    if (!is_zend_mm() || pipe(ends.data()) != 0) {
        return std::nullopt;
    }
    const pid_t child = fork();
    if (child == 0) {
        answer_pipe = ends[1];
        collect_in_child(prepare, collect);
    }
    close(ends[1]);
    size_t visits = 0;
    const bool answered = read(ends[0], &visits, sizeof(visits)) == sizeof(visits);
    close(ends[0]);
    if (child > 0) {
        waitpid(child, nullptr, 0);
    }
    return answered ? std::optional(visits) : std::nullopt;
}

}  // namespace meter
