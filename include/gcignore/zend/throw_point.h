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

    // Call after a collection. The engine frees temporaries and the arguments of built-in functions without
    // making roots of them, so a cycle that only they hold must keep the root that it has. The collector sees
    // to that, but zend_gc_check_root_tmpvars leaves out those that an interrupt finds about to be used.
    void root_temporaries() const;

    // Call before the interrupt returns.
    void place_exception() const;

private:
    zend_execute_data* frame_;
    const zend_op* producer_ = nullptr;
    bool exists_ = false;
};

}  // namespace gcignore
