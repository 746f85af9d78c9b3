// Reads the heap and changes nothing. At a safe point, and not during a collection.
#pragma once

#include <functional>
#include <optional>

#include "gcignore/analysis/findings.h"
#include "gcignore/analysis/heap_map.h"
#include "gcignore/collect/big_arrays.h"
#include "gcignore/zend/allocator.h"
#include "gcignore/zend/code.h"

namespace gcignore {

// What to find out. The leaks and the classes come with the plan or the garbage.
struct Inquiry {
    // Bounds each list.
    size_t limit = 0;
    // The scan, the suggestions and the big arrays.
    bool plan = false;
    bool garbage = false;
    // The holders, and where the rest of the memory is.
    bool holders = false;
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

    // Calls `read` with a map of the heap. Returns false if memory runs out.
    bool with_map(Grain grain, const std::function<void(HeapMap&, const Literals&)>& read);

    // For describe_path(), and good until PHP code runs. Only the first call reads all the code. Throws
    // std::bad_alloc.
    const Literals& literals();
    // Does that reading in slices, and returns whether it is done.
    bool learn_literals(Deadline& deadline) { return literals_.learn_declarations(deadline); }
    // Throws std::bad_alloc.
    void learn_variables(const zend_op_array& file) { literals_.learn_variables(file); }

private:
    bool while_reading(bool is_wary, const std::function<void()>& read);
    void learn_closures();
    void take_census(const Inquiry& inquiry, Findings& findings);
    void weigh(const Inquiry& inquiry, Findings& findings);
    [[nodiscard]] PointerMap skipped_arrays() const;

    const Settings& settings_;
    Reader& reader_;
    const Hider& hider_;
    const BigArrays& big_arrays_;
    Allocator& allocator_;
    Literals literals_;
};

}  // namespace gcignore
