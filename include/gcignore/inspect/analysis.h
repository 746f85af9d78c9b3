// Reads the heap and changes nothing. At a safe point, and not during a collection.
#pragma once

#include <optional>

#include "gcignore/collect/big_arrays.h"
#include "gcignore/core/findings.h"
#include "gcignore/zend/allocator.h"

namespace gcignore {

// Both give nothing if memory runs out. `limit` bounds each list.
class Analyser {
public:
    Analyser(Reader& reader, const Hider& hider, const BigArrays& big_arrays, Allocator& allocator)
        : reader_(reader), hider_(hider), big_arrays_(big_arrays), allocator_(allocator) {}

    std::optional<Findings> analyze(size_t limit) { return examine_without_limit(limit, false); }
    std::optional<Findings> analyze_leaks(size_t limit) { return examine_without_limit(limit, true); }

private:
    Findings examine(size_t limit, bool only_leaks);
    std::optional<Findings> examine_without_limit(size_t limit, bool only_leaks);

    Reader& reader_;
    const Hider& hider_;
    const BigArrays& big_arrays_;
    Allocator& allocator_;
};

}  // namespace gcignore
