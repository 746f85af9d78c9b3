// Finds a value again after the program has run, when a pointer to it may no longer be good. An access
// path starts at a variable or at an object's handle, and each step numbers a slot of the value reached so
// far. It may lead to some other value by then, or to none, but never to freed memory.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "gcignore/heap/reader.h"
#include "gcignore/zend/variables.h"

namespace gcignore {

// In an object, the step to its property table. Other steps number its declared, then its internal slots.
constexpr uint32_t kTableStep = UINT32_MAX - 1;

// Valid until PHP code runs.
class Navigator {
public:
    explicit Navigator(Reader& reader) : reader_(reader), session_(session_reference()) {}

    // The whole object, array or reference in `slot`, which may be null. Null if there is none, or if it may
    // not be followed.
    [[nodiscard]] zend_refcounted* value_in(const zval* slot) const {
        return slot != nullptr && leads_on(slot) && may_follow(Z_COUNTED_P(slot)) ? Z_COUNTED_P(slot)
                                                                                  : nullptr;
    }

    [[nodiscard]] bool may_follow(const zend_refcounted* value) const {
        return is_whole(value) && value != session_;
    }

    // `value` itself unless it is a reference. May be null.
    [[nodiscard]] zend_refcounted* behind_reference(zend_refcounted* value) const {
        return value != nullptr && GC_TYPE(value) == IS_REFERENCE ? value_in(referent_of(value)) : value;
    }

    // One step from `from`, which may be null or a reference.
    [[nodiscard]] zend_refcounted* step(zend_refcounted* from, uint32_t number) const;

private:
    Reader& reader_;
    const zend_refcounted* session_;
};

// A walk keeps one for each value that waits, so it has room for only two steps. A longer path starts at
// another path, which PathStarts holds.
struct AccessPath {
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
    [[nodiscard]] AccessPath at(uint32_t next) const { return {start, step, substep, next}; }

    // One step further. There must be room for it.
    [[nodiscard]] AccessPath then(uint32_t next) const {
        return step == kNoStep ? AccessPath{start, next} : AccessPath{start, step, next};
    }
};

// Holds the starts that are not handles. Throws std::bad_alloc.
class PathStarts {
public:
    AccessPath of_variable(const Variable& variable) {
        variables_.push_back(variable);
        return {kVariable | static_cast<uint32_t>(variables_.size() - 1)};
    }

    // Turns a path into one that has used none of its steps. False if it lies too deep.
    bool make_start_of(AccessPath& path) {
        const uint32_t depth = (path.start & kNested) != 0 ? nested_[path.start & ~kNested].depth + 1 : 0;
        if (depth < kDeepest) {
            nested_.push_back({path, depth, origin_of(path).start});
            path = {kNested | static_cast<uint32_t>(nested_.size() - 1)};
        }
        return depth < kDeepest;
    }

    // The path without any step: a variable or a handle.
    [[nodiscard]] AccessPath origin_of(const AccessPath& path) const {
        return {(path.start & kNested) != 0 ? nested_[path.start & ~kNested].origin : path.start};
    }

    // One of these two is the origin. The other is empty.
    [[nodiscard]] std::optional<uint32_t> holder_of(const AccessPath& path) const {
        const uint32_t start = origin_of(path).start;
        return (start & kVariable) != 0 ? std::nullopt : std::optional(start);
    }
    [[nodiscard]] std::optional<Variable> variable_of(const AccessPath& path) const;

    // All of them, from the origin.
    [[nodiscard]] std::vector<uint32_t> steps_of(const AccessPath& path) const;

    // A path of `other`, which can then be destroyed.
    AccessPath copy(const PathStarts& other, const AccessPath& path);

    // What the path leads to now, or null.
    [[nodiscard]] zend_refcounted* value_at(const AccessPath& path, const Navigator& navigator) const;
    [[nodiscard]] HashTable* array_at(const AccessPath& path, const Navigator& navigator) const;

private:
    static constexpr uint32_t kVariable = 1U << 31U;
    static constexpr uint32_t kNested = 1U << 30U;
    // To look a value up again takes a step and a recursive call for each level.
    static constexpr uint32_t kDeepest = 16;

    struct Nested {
        AccessPath path;
        uint32_t depth;
        uint32_t origin;
    };

    std::vector<Variable> variables_;
    std::deque<Nested> nested_;
};

}  // namespace gcignore
