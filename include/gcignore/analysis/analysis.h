// Reads the heap and changes nothing. At a safe point, and not during a collection.
#pragma once

#include <optional>

#include "gcignore/analysis/findings.h"
#include "gcignore/collect/big_arrays.h"
#include "gcignore/zend/allocator.h"

namespace gcignore {

// What to find out besides the leaks and the classes.
struct Inquiry {
    // Bounds each list.
    size_t limit = 0;
    // The scan, the suggestions and the big arrays.
    bool plan = false;
    bool garbage = false;
    // An allocation has failed, and may have left an object half made.
    bool is_wary = false;
};

class Analyser {
public:
    Analyser(const Settings& settings, Reader& reader, const Hider& hider, const BigArrays& big_arrays,
             Allocator& allocator)
        : settings_(settings),
          reader_(reader),
          hider_(hider),
          big_arrays_(big_arrays),
          allocator_(allocator) {}

    // Gives nothing if memory runs out.
    std::optional<Findings> analyze(const Inquiry& inquiry);

private:
    Findings examine(const Inquiry& inquiry);
    [[nodiscard]] PointerMap skipped_arrays() const;

    const Settings& settings_;
    Reader& reader_;
    const Hider& hider_;
    const BigArrays& big_arrays_;
    Allocator& allocator_;
};

}  // namespace gcignore
