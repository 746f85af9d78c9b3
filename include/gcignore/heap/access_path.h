// Finds a value again after the program has run, when a pointer to it may no longer be good. An access
// path starts
// at a variable or at an object's handle, and each step numbers a slot of the value reached so far. It may
// lead to some other value by then, or to none, but never to freed memory.
#pragma once

#include <array>
#include <optional>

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

    // One more than the last step that `container` has, its property table aside.
    [[nodiscard]] uint32_t steps_in(zend_refcounted* container) const;

private:
    Reader& reader_;
    const zend_refcounted* session_;
};

struct AccessPath {
    static constexpr uint32_t kLongest = 8;

    // If empty, it starts at `holder`.
    std::optional<Variable> variable;
    uint32_t holder = 0;
    uint32_t length = 0;
    std::array<uint32_t, kLongest> steps{};

    // The object or array at the start, or null.
    [[nodiscard]] zend_refcounted* start(const Navigator& navigator) const;

    // The array at the end, or null.
    [[nodiscard]] HashTable* follow(const Navigator& navigator) const;
};

}  // namespace gcignore
