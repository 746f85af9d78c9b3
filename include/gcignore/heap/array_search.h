// Finds access paths to big arrays, from variables and from hidden objects, in slices.
#pragma once

#include <vector>

#include "gcignore/heap/walk.h"
#include "gcignore/hiding/hider.h"
#include "gcignore/support/pointer_map.h"

namespace gcignore {

struct FoundArray {
    AccessPath path;
    // Its elements and those of the arrays below it, as far as they were counted.
    size_t weight = 0;
};

// Only at a safe point. All of it throws std::bad_alloc.
class ArraySearch {
public:
    enum class Scope : uint8_t {
        // Only the arrays of the holders that are given to search_holder().
        Given,
        // A little from each variable.
        Glance,
        // All that variables and hidden objects hold, as deep as a path goes.
        Everything,
    };

    // An array is big from a weight of `big`.
    ArraySearch(Reader& reader, const Hider& hider, Scope scope, size_t big);

    // Returns whether it is done.
    bool advance(Deadline& deadline);

    // In one go. No PHP code may run between this and the constructor.
    void search_holder(zend_object* holder);

    // An array may be found more than once.
    [[nodiscard]] std::vector<FoundArray>& found() { return found_; }
    [[nodiscard]] const PathStarts& starts() const { return starts_; }

private:
    struct Visitor;
    struct Weight {
        size_t elements = 0;
        // To a shared array that the search has not met.
        bool leads_further = false;
    };

    bool add_holders(Deadline& deadline);
    Weight weigh(const HashTable* array);

    Reader& reader_;
    const Hider& hider_;
    Scope scope_;
    size_t big_;
    PathStarts starts_;
    Walk walk_{reader_, starts_};

    // Those still to search, the next one last.
    std::vector<Variable> variables_;
    StoreWalk holders_;
    bool has_added_holders_;
    // How many more values to read from this variable.
    size_t allowance_ = SIZE_MAX;
    PointerMap seen_;
    std::vector<FoundArray> found_;
    // Working space.
    std::vector<const HashTable*> to_weigh_;
};

}  // namespace gcignore
