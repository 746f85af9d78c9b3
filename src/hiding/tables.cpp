#include "gcignore/hiding/tables.h"

#include <cstring>
#include <forward_list>
#include <mutex>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace gcignore {
namespace {

struct Entry {
    // A module that dl() loaded goes after each request, and another table may come to lie where its own did.
    std::array<char, sizeof(zend_object_handlers)> contents;
    TableFamily family;
};

std::mutex mutex;
std::forward_list<Entry> entries;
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
#if defined(ZTS) && !defined(_WIN32)
    // A child must not inherit the lock from a thread that it does not have.
    const auto unlock = [] { mutex.unlock(); };
    [[maybe_unused]] static const int registered = pthread_atfork([] { mutex.lock(); }, unlock, unlock);
#endif
    replace_handlers = hide;
    zend_object_handlers handlers = std_object_handlers;
    hide(handlers);
    standard_.fill(&std_object_handlers, handlers);
    share(handlers);
    dynamic_.fill(&std_object_handlers, handlers);
}

const TableFamily& Families::of(const zend_object_handlers* original) {
    decltype(Entry::contents) contents;
    std::memcpy(contents.data(), original, contents.size());
    const std::lock_guard lock(mutex);
    for (const Entry& entry : entries) {
        if (entry.family.tables[0].original == original && entry.contents == contents) {
            return entry.family;
        }
    }
    Entry& entry = entries.emplace_front();
    entry.contents = contents;
    zend_object_handlers handlers = *original;
    replace_handlers(handlers);
    entry.family.fill(original, handlers);
    return entry.family;
}

}  // namespace gcignore
