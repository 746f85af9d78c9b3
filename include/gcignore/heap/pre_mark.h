// A short look from the variables, breadth first, that marks the hubs of the heap as alive. A collection that
// otherwise sees through frozen objects can then stop at those.
#pragma once

#include <vector>

#include "gcignore/heap/walk.h"
#include "gcignore/support/bitset.h"

namespace gcignore {

class PreMark {
public:
    explicit PreMark(Reader& reader) : reader_(reader) {}

    // Replaces the last marks by reading about `most_values`. At a safe point.
    void run(size_t most_values);

    // The objects that were alive at that moment, by handle.
    [[nodiscard]] const Bitset& alive() const { return alive_; }
    [[nodiscard]] const std::vector<uint32_t>& handles() const { return handles_; }

private:
    struct Visitor;

    void read(size_t most_values);

    Reader& reader_;
    Bitset alive_;
    std::vector<uint32_t> handles_;
};

}  // namespace gcignore
