// Writes the heap to a file in V8's .heapsnapshot format. At a safe point, and not during a collection.
#pragma once

#include <system_error>
#include <unordered_map>

#include "gcignore/analysis/analysis.h"

namespace gcignore {

// Ids that stay the same from one snapshot to the next. An object's is odd, and comes from its handle. Any
// other value's is even, and comes from its address.
class SnapshotIds {
public:
    // These are not those of values.
    static constexpr uint32_t kReserved = 8;

    // Throws std::bad_alloc.
    uint64_t of(zend_refcounted* value);

private:
    // Viewers keep 32 bits of an id, so the regions of memory are numbered as they are met.
    std::unordered_map<uintptr_t, uint32_t> regions_;
};

class Snapshots {
public:
    explicit Snapshots(Analyser& analyser) : analyser_(analyser) {}

    // `path` is absolute, and is not checked against open_basedir. Only its owner can read the file. It
    // replaces an older one once it is whole, and a failure leaves nothing behind. Runs no PHP code.
    std::error_code write(const char* path);

private:
    Analyser& analyser_;
    SnapshotIds ids_;
};

}  // namespace gcignore
