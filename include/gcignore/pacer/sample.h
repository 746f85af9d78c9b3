// What the pacer is told: the state of the process, and what it may do at this moment.
#pragma once

#include <array>
#include <cstdint>

#include "gcignore/support/time.h"
#include "gcignore/support/usage.h"

namespace gcignore {

enum Resource : uint8_t {
    // Bytes in use on PHP's heap.
    kMemory,
    // Resident bytes outside PHP's heap: the memory of C libraries.
    kResident,
    kDescriptors,
    // Objects that are keys of a WeakMap. At the limit a big table doubles, and it never shrinks again.
    kWeakKeys,
    kResources
};

// PHP collects at this many roots. Each fruitless collection raises its threshold by as many.
constexpr size_t kStockRoots = 10'000;
// GC_THRESHOLD_TRIGGER in zend_gc.c: a collection that frees less is fruitless.
constexpr size_t kFruitful = 100;
// As gc_adjust_threshold, after a fruitful one.
constexpr size_t one_step_lower(size_t threshold) {
    return std::max(threshold, 2 * kStockRoots + 1) - kStockRoots;
}

// So many places of the root buffer are kept in reserve, to put off an overflow at an unsuitable moment.
constexpr size_t kSpareRoots = 256;

// step() does now what is this far on its way, so that the next tick of the program is spared it.
constexpr double kSoon = 0.75;
// A slice gets this much of the budget even after a young collection has used it up, or it could starve.
constexpr double kLeastSlice = 0.25;

struct Sample {
    // By the wall clock.
    Seconds now = 0;
    std::array<Usage, kResources> usage{};
    // The size of PHP's heap at which the container would be out of memory. 0 if there is none.
    size_t container_limit = 0;
    // Streams and their kin that were ever opened.
    size_t opened = 0;

    size_t roots = 0;
    size_t threshold = kStockRoots + 1;
    size_t object_slots = 0;
    // Visible objects that have come since the last collection. Counted only just before the next.
    size_t unscanned = 0;
    // Objects that automatic mode has frozen.
    size_t frozen = 0;
    // Objects whose garbage only a full collection finds.
    size_t hidden = 0;
    // Frozen objects still become roots, so that gc_collect_cycles() needs no trace.
    bool keeps_roots = false;
    bool automatic = false;

    [[nodiscard]] size_t memory() const { return usage[kMemory].used; }
};

enum class Trigger : uint8_t {
    // After a built-in call.
    Poll,
    // The root buffer is full.
    Overflow,
    // gc_collect_cycles(), where it need not free all.
    Call,
    // step().
    Step,
};

// One pause.
struct Turn {
    // Whether what objects and variables hold may be followed now.
    [[nodiscard]] bool may_trace() const { return may_read && (stays_safe || !has_freed); }

    Trigger trigger = Trigger::Poll;
    Seconds budget = kForever;
    // Whether the heap may be traced and frozen here.
    bool may_read = true;
    // Whether PHP's collector, and so a destructor, may run here.
    bool may_free = false;
    // Whether both may, if the program is about to fail at a limit.
    bool may_rescue = false;
    bool collector_enabled = true;
    // Whether the heap may still be traced once PHP's collector has run.
    bool stays_safe = true;

    // So far.
    Seconds spent = 0;
    bool has_collected = false;
    bool has_freed = false;
    bool has_sliced = false;
    bool is_over = false;
};

}  // namespace gcignore
