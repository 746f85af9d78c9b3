// Whether the engine is in the middle of something that we must not see.
#pragma once

#include <vector>

#include "gcignore/support/bitset.h"
#include "gcignore/zend/frames.h"

namespace gcignore {

// Whether the poll that is under way is a safe point. It is if PHP code has made the call: one that the
// engine or another built-in function makes may be a step in the middle of anything.
bool poll_is_safe_point();

// How far the overflow of the root buffer that is under way is a safe point.
enum class OverflowSite : uint8_t {
    // The opcode may have freed a value that a slot still points to.
    Unknown,
    // It may have let go of a value that a slot still points to, and that PHP's collector would free.
    SafeUntilCollected,
    // It has stored the new value before it lets go of the old one. Under a JIT the slot may still hold the
    // new
    // root itself, which the engine keeps alive meanwhile.
    Safe,
};

OverflowSite site_of_overflow();

// Whether a destructor may throw at the interrupt that is under way. zend_interrupt_helper takes the next
// opcode for the one that threw, although it has not run, and cannot clean up after every one.
bool interrupt_may_throw();

// Keeps the running frame's record of where an exception was thrown right across destructors. A dead
// generator or fiber overwrites it, and before 8.4.27 and 8.5.10 gc_call_destructors_in_fiber does not tell
// the frame of an exception at all.
class ExceptionPlace {
public:
    ExceptionPlace();

    // Call once the destructors have run.
    void restore() const;

private:
    // Null unless PHP code is running.
    zend_execute_data* frame_ = nullptr;
    const zend_op* opline_ = nullptr;
    // Any exception at the end has come from a destructor.
    bool is_new_ = EG(exception) == nullptr;
};

// A built-in call and the code after it free its arguments and its result without making roots of them. Call
// after a collection at a poll, which has taken the roots that they had.
void root_values_of_call();

// Knows whether any suspended fiber is in the middle of changing a container. It looks only at those that
// have run since it was last asked.
class SuspendedFibers {
public:
    // As the engine switches away from a context.
    void left(zend_fiber_context* context);

    [[nodiscard]] bool any_is_midway();

private:
    Bitset listed_;
    std::vector<uint32_t> handles_;
};

}  // namespace gcignore
