#pragma once

namespace gcignore {

struct JitState {
    bool is_on = false;
    // What an interrupt would do to its code, or null if that computes the same.
    const char* fault = nullptr;
};

// As opcache's settings say now.
JitState jit_state();

}  // namespace gcignore
