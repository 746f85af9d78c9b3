#include "gcignore/hiding/tables.h"

#include <atomic>
#include <cstring>
#include <utility>

namespace gcignore {
namespace {

struct Entry {
    // A module that dl() loaded goes after each request, and another table may come to lie where its own did.
    zend_object_handlers contents;
    TableFamily family;
    Entry* next;
};

// A list that only grows needs no lock, which a fork() could leave locked.
struct Entries {
    ~Entries() {
        for (Entry* entry = first; entry != nullptr;) {
            delete std::exchange(entry, entry->next);
        }
    }

    std::atomic<Entry*> first{nullptr};
};

Entries entries;
Families::Replace replace_handlers = nullptr;

}  // namespace

void TableFamily::fill(const zend_object_handlers* original, const zend_object_handlers& replaced) {
    for (size_t index = 0; index < tables.size(); ++index) {
        const uint32_t our_flag = (index & 2U) != 0 ? GC_NOT_COLLECTABLE : 0;
        tables[index] = {replaced,
                         original,
                         this,
                         &tables[index ^ 1U],
                         our_flag,
                         static_cast<Hiding>(index / 4 + 1),
                         (index & 1U) != 0};
    }
}

void Families::start(Replace hide, Replace share) {
    replace_handlers = hide;
    zend_object_handlers handlers = std_object_handlers;
    hide(handlers);
    standard_.fill(&std_object_handlers, handlers);
    share(handlers);
    dynamic_.fill(&std_object_handlers, handlers);
}

const TableFamily& Families::of(const zend_object_handlers* original) {
    for (const Entry* entry = entries.first; entry != nullptr; entry = entry->next) {
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): `contents` was copied with its padding.
        if (entry->family.tables[0].original == original &&
            std::memcmp(&entry->contents, original, sizeof(*original)) == 0) {
            return entry->family;
        }
    }
    auto* entry = new Entry{};
    std::memcpy(&entry->contents, original, sizeof(*original));
    zend_object_handlers handlers = *original;
    replace_handlers(handlers);
    entry->family.fill(original, handlers);
    // Two threads may add the same family, which does no harm.
    entry->next = entries.first;
    while (!entries.first.compare_exchange_weak(entry->next, entry)) {
    }
    return entry->family;
}

}  // namespace gcignore
