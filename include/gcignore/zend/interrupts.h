// Asks the VM to call us at its next jump or call, where the program cannot tell.
#pragma once

#include <atomic>

#include "gcignore/zend/php.h"

namespace gcignore {

class Interrupts {
public:
    // Process-wide. `serve` is called at every interrupt, whoever raised it. `is_late`: the module was loaded
    // by dl().
    static void hook(void (*serve)(), bool is_late);
    static void unhook();

    void begin_request();

    // Why an interrupt would change what the program does, or null if it would not.
    [[nodiscard]] const char* obstacle();

    // Call before and after a change of opcache.jit. Code that was compiled stays, so an obstacle does too.
    void check_jit();

    // Only if there is no obstacle. Not again and again from `serve`, which the VM would call at once.
    void raise();

    // The same from another thread. It may do nothing, unless can_ring().
    static void ring(void* interrupts);
    [[nodiscard]] bool can_ring() const;

    // Whether the VM has yet to act on the last raise().
    [[nodiscard]] bool is_raised() const;

private:
    static void on_interrupt(zend_execute_data* frame);
    static void above_swoole(zend_execute_data* frame);
    void check_neighbours();
    void set_flag();

    decltype(zend_executor_globals::vm_interrupt)* flag_ = nullptr;
    const char* obstacle_ = nullptr;
    bool has_checked_ = false;
    std::atomic<bool> has_swoole_{false};
    std::atomic<bool> is_ours_{false};
};

}  // namespace gcignore
