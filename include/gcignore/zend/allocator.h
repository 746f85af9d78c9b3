// Watches PHP's allocator take memory from the system, and lets it overdraw memory_limit for a moment.
//
// The allocator's own limit lies above memory_limit by what a collection could repay. What passes even that
// fails in the engine's own check. The first block that passes memory_limit alone is noted, since that is
// where stock PHP would have failed; from there until the debt is repaid, we check each block ourselves.
#pragma once

#include <optional>

#include "gcignore/zend/php.h"

namespace gcignore {

// Is called inside an allocation, and so must not touch PHP's heap.
class AllocatorClient {
public:
    // The heap is about to take `bytes` more from the system.
    virtual void heap_grows(size_t bytes) = 0;

    // How many more bytes the system would let the process have.
    virtual size_t system_room() = 0;

protected:
    ~AllocatorClient() = default;
};

class Allocator {
public:
    // `overdraft` is in percent of memory_limit. Does nothing if PHP's allocator is not in use or another
    // extension supplies its memory.
    void watch(AllocatorClient& client, int overdraft);
    void unwatch();
    [[nodiscard]] bool is_watched() const { return client_ != nullptr; }

    // memory_limit, or 0 if there is none.
    [[nodiscard]] static size_t limit();

    // Whether the operator has forbidden scripts to change memory_limit, as php_admin_value does.
    [[nodiscard]] static bool limit_is_locked();

    // At each safe point. What the next operation allocates is not garbage yet, so no collection after it
    // could repay more than is in use now. `coming`: the bytes of an allocation that is under way.
    void note_use(size_t coming = 0) {
        const size_t used = zend_memory_usage(false) + coming;
        if (overdraft_ > 0 && !crossing_ && used / kPrecision != repayable_ / kPrecision) {
            repayable_ = used;
            restore_limit();
        }
    }

    [[nodiscard]] bool has_crossed_limit() const { return crossing_.has_value(); }

    // Whether the allocator holds more than memory_limit, and more than it was last allowed to keep.
    [[nodiscard]] bool is_overdrawn() const {
        return overdraft_ > 0 &&
               (zend_memory_usage(true) > granted() || zend_memory_usage(false) > true_limit());
    }

    // Gives free pages back, as the allocator does at its own limit. Returns whether that was enough.
    // Live values can hold on to a chunk that was needed only because those pages, or the `bytes_freed` by a
    // collection, came free too late. Such chunks may stay if there is as much room among the others.
    bool repay(size_t bytes_freed);

    // Ends the script with the fatal error that stock PHP would have raised where the limit was crossed.
    [[noreturn]] void exhaust(bool is_in_allocation = false);

    [[nodiscard]] static bool is_lifted() { return is_lifted_; }

    // For work that is not the script's. restore_limit() ends it.
    static void lift_limit() {
        is_lifted_ = true;
        zend_set_memory_limit(SIZE_MAX);
    }
    void restore_limit();

    // For the text of any fatal error. If it is the allocator's, puts memory_limit in place of its own limit,
    // and returns true.
    bool reword(zend_string* message);

    // Process-wide: makes ini_set('memory_limit') keep the overdraft.
    static void hook_setting();
    static void unhook_setting();

private:
    struct Handlers;

    // The block that passed memory_limit.
    struct Crossing {
        zend_string* file;
        uint32_t line;
        size_t bytes;
        // What memory_limit had left before it, and the size that the heap must not pass.
        size_t slack;
        size_t ceiling;
        // The pages that came free just before it, too late to be used in its place.
        size_t room = 0;
        // Set while `bytes` is a whole chunk's, and the chunk can tell what was wanted of it.
        const void* chunk = nullptr;
    };

    static constexpr size_t kPrecision = size_t{64} << 10U;

    static size_t true_limit() { return static_cast<size_t>(PG(memory_limit)); }
    static Crossing crossing_here(size_t bytes, size_t ceiling);
    [[nodiscard]] size_t granted() const { return std::max(true_limit(), tolerated_); }
    [[nodiscard]] size_t limit_with_overdraft(size_t in_use) const;
    // Frees unused pages, and then cached chunks until `bytes` more fit. Returns the bytes of those pages.
    size_t give_back_chunks(size_t bytes);
    void admit(size_t bytes, size_t reported_bytes);
    void measure_crossing();
    void forget_crossing();

    static inline TSRM_TLS bool is_lifted_ = false;

    AllocatorClient* client_ = nullptr;
    int overdraft_ = 0;
    size_t repayable_ = 0;
    // The size that repay() has let the heap keep, and the limit at that time.
    size_t tolerated_ = 0;
    size_t tolerated_above_ = 0;
    std::optional<Crossing> crossing_;
    // The one before, whose chunk may have been tolerated and be filling up.
    std::optional<Crossing> last_crossing_;
    // What shutdown functions may take above memory_limit, after the script has died of it.
    size_t debt_ = 0;
    // The allocator's own limit may differ from memory_limit.
    bool has_moved_limit_ = false;
};

}  // namespace gcignore
