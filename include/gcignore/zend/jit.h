#pragma once

namespace gcignore {

struct JitState {
    bool is_on = false;
    // Whether its code computes the same when it is interrupted.
    bool survives_interrupts = true;
};

// As opcache's settings say now.
JitState jit_state();

}  // namespace gcignore
