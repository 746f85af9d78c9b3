// Watches PHP's allocator take memory from the system, and lets it overdraw memory_limit for a moment.
#pragma once

#include "gcignore/zend/interrupts.h"

namespace gcignore {

class Allocator {
public:
    explicit Allocator(Interrupts& interrupts) : interrupts_(interrupts) {}

    // From now on each new chunk or huge block raises an interrupt, and the allocator's own limit lies
    // `overdraft` percent above memory_limit. Does nothing if PHP's allocator is not in use or another
    // extension supplies its memory.
    void watch(int overdraft);
    void unwatch();

    // memory_limit, or 0 if there is none.
    [[nodiscard]] static size_t limit();

    // Whether the allocator holds more than memory_limit, and more than it was last allowed to keep.
    [[nodiscard]] bool is_overdrawn() const {
        return overdraft_ > 0 && (zend_memory_usage(true) > std::max(true_limit(), tolerated_) ||
                                  zend_memory_usage(false) > true_limit());
    }

    // Gives free pages back, as the allocator does at its own limit. Returns whether that was enough.
    // Live values can hold on to a chunk that was needed only because those pages, or the `bytes_freed` by a
    // collection, came free too late. Such chunks may stay if there is as much room among the others.
    bool repay(size_t bytes_freed);

    // Has the allocator raise its usual fatal error. Some releases defer that to the next interrupt.
    void exhaust();

    // For work that is not the script's. restore_limit() ends it.
    static void lift_limit() { zend_set_memory_limit(SIZE_MAX); }
    void restore_limit();

    // The text of a fatal error, with memory_limit in place of the allocator's own limit. Null if it needs no
    // change.
    [[nodiscard]] zend_string* reword(const zend_string* message);

    // Process-wide: makes ini_set('memory_limit') keep the overdraft.
    static void hook_setting();
    static void unhook_setting();

private:
    struct Handlers;

    static size_t true_limit() { return static_cast<size_t>(PG(memory_limit)); }

    Interrupts& interrupts_;
    bool is_watching_ = false;
    int overdraft_ = 0;
    size_t tolerated_ = 0;
    // What was left overdrawn when the script died of the limit.
    size_t debt_ = 0;
    size_t last_request_ = 0;
    // The allocator's own limit may differ from memory_limit.
    bool has_moved_limit_ = false;
};

}  // namespace gcignore
