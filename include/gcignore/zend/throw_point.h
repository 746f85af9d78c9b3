#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// Lets an interrupt run destructors, which may throw.
//
// zend_interrupt_helper takes the next opcode for the one that threw, although it has not run. The engine
// would then leak its operands, or free an argument that was never passed. Where that matters, the exception
// is moved back to the opcode that has just produced a value.
class ThrowPoint {
public:
    // Call as the interrupt begins.
    ThrowPoint();

    [[nodiscard]] bool exists() const { return exists_; }

    // Call before the interrupt returns.
    void place_exception() const;

private:
    zend_execute_data* frame_;
    const zend_op* producer_ = nullptr;
    bool exists_ = false;
};

}  // namespace gcignore
