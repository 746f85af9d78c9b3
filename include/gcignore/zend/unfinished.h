// A failed allocation can leave a table with a last entry that is counted, but has wild pointers. Such tables
// lack that entry while this lives.
#pragma once

#include <vector>

#include "gcignore/zend/php.h"

namespace gcignore {

// Throws std::bad_alloc.
class UnfinishedEntries {
public:
    UnfinishedEntries() = default;
    UnfinishedEntries(const UnfinishedEntries&) = delete;
    UnfinishedEntries& operator=(const UnfinishedEntries&) = delete;
    ~UnfinishedEntries();

    void leave_out(const HashTable* table);

    // For any object that has its handlers.
    void leave_out(zend_object* container);

private:
    void shorten(HashTable* table);

    std::vector<HashTable*> shortened_;
};

}  // namespace gcignore
