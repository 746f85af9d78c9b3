// Access paths in the compact form that a walk needs, which keeps one for every value that waits.
#pragma once

#include <deque>
#include <vector>

#include "gcignore/heap/access_path.h"
#include "gcignore/zend/store.h"

namespace gcignore {

// Where a value was found: a start and up to two steps, as in access_path.h. And how far it has been read.
struct PackedPath {
    static constexpr uint32_t kNoStep = UINT32_MAX;
    // Values of `position` that are not positions.
    static constexpr uint32_t kUnmet = UINT32_MAX;
    static constexpr uint32_t kBehindReference = UINT32_MAX - 1;

    // A handle, unless PathStarts has made it.
    uint32_t start = 0;
    uint32_t step = kNoStep;
    uint32_t substep = kNoStep;
    // Of an array that has been entered, the next element to read.
    uint32_t position = kUnmet;

    [[nodiscard]] bool is_entered() const { return position < kBehindReference; }
    [[nodiscard]] PackedPath at(uint32_t next) const { return {start, step, substep, next}; }
};

// Holds the starts that are not handles. Throws std::bad_alloc.
class PathStarts {
public:
    PackedPath of_variable(const Variable& variable) {
        variables_.push_back(variable);
        return {kVariable | static_cast<uint32_t>(variables_.size() - 1)};
    }

    // Turns a place that has used both its steps into one that has used none. False if it lies too deep.
    bool make_start_of(PackedPath& place) {
        const uint32_t depth = (place.start & kNested) != 0 ? nested_[place.start & ~kNested].depth + 1 : 0;
        if (depth < kDeepest) {
            nested_.push_back({place, depth, holder_of(place).value_or(kVariable)});
            place = {kNested | static_cast<uint32_t>(nested_.size() - 1)};
        }
        return depth < kDeepest;
    }

    // The handle of the object whose arrays lead to the place. Nothing if a variable's do.
    [[nodiscard]] std::optional<uint32_t> holder_of(const PackedPath& place) const {
        const uint32_t start =
            (place.start & kNested) != 0 ? nested_[place.start & ~kNested].origin : place.start;
        return (start & kVariable) != 0 ? std::nullopt : std::optional(start);
    }

    // Recurses at most kDeepest deep.
    [[nodiscard]] zend_refcounted* value_at(const PackedPath& place, const Navigator& navigator) const {
        const uint32_t index = place.start & ~(kVariable | kNested);
        zend_refcounted* value = (place.start & kVariable) != 0
                                     ? navigator.value_in(value_of(variables_[index]))
                                 : (place.start & kNested) != 0 ? value_at(nested_[index].place, navigator)
                                                                : as_counted(occupant_of(index));
        for (const uint32_t step : {place.step, place.substep}) {
            value = step != PackedPath::kNoStep ? navigator.step(value, step) : value;
        }
        return place.position != PackedPath::kUnmet ? navigator.behind_reference(value) : value;
    }

private:
    static constexpr uint32_t kVariable = 1U << 31U;
    static constexpr uint32_t kNested = 1U << 30U;
    // Looking a value up again takes a step for each level, so arrays nested deeper are read in one go.
    static constexpr uint32_t kDeepest = 16;

    struct Nested {
        PackedPath place;
        uint32_t depth;
        uint32_t origin;
    };

    std::vector<Variable> variables_;
    std::deque<Nested> nested_;
};

}  // namespace gcignore
