// Decides what becomes of a script that is found above memory_limit.
#pragma once

#include "gcignore/support/time.h"
#include "gcignore/zend/allocator.h"

namespace gcignore {

class Overdraft {
public:
    explicit Overdraft(Allocator& allocator) : allocator_(allocator) {}

    enum class Moment : uint8_t {
        CanCollect,
        // The collector cannot run here. Another turn will come.
        CanCollectSoon,
        // In a destructor that a collection runs.
        InCollection,
        CannotCollect,
    };

    [[nodiscard]] bool is_overdrawn() const { return allocator_.is_overdrawn(); }

    // As any pause begins.
    void note_level() { reserved_before_ = zend_memory_usage(true); }

    // Returns whether to collect fully and then call repay_or_end(). May end the script instead.
    [[nodiscard]] bool calls_for_collection(Moment moment);

    // Ends the script if it is still over.
    void repay_or_end(size_t bytes_freed);

    [[noreturn]] void end_script() { allocator_.exhaust(); }

private:
    Allocator& allocator_;
    size_t reserved_before_ = 0;
    // By the CPU clock.
    std::optional<Seconds> overdrawn_since_;
    // Between calls_for_collection() and repay_or_end().
    bool is_repaying_ = false;
};

}  // namespace gcignore
