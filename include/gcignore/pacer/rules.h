// The pacer's smaller decisions. Each learns from CPU times that it is told, and from nothing else.
#pragma once

#include "gcignore/pacer/goals.h"

namespace gcignore {

// Caps the time that goes on looking for garbage and finding none, at half of the thread's CPU time.
class CpuShare {
public:
    [[nodiscard]] bool allows(Seconds cpu_time);
    void charge(Seconds futile) { credit_ -= futile; }

private:
    // A burst this long goes unchecked: a program that ramps up toward a limit needs a few in a row.
    static constexpr Seconds kMostCredit = 0.05;

    Seconds credit_ = kMostCredit;
    Seconds counted_until_ = 0;
};

// Rent or buy. The rent is what young collections waste on visible survivors. The price is what the last
// freeze cost, with the tracing that its objects cause by dying frozen.
class FreezeRule {
public:
    void collected(const Collection& young, const Reading& reading);
    [[nodiscard]] bool is_due() const { return rent_ > price_; }

    // Whether to freeze new objects without letting a young collection scan them first.
    [[nodiscard]] bool goes_first(const Reading& reading, Seconds budget) const;

    // `scanned`: a young collection has just removed the garbage from among the `count` objects.
    void froze(size_t count, Seconds time, bool scanned, const Reading& reading);
    void round_has_freed(size_t freed);
    void round_ended(size_t freed, Seconds tracing, const Reading& reading);

    // Whether the last young collection had no survivors of earlier ones to scan.
    [[nodiscard]] bool was_clean() const { return collections_since_freeze_ == 1; }

private:
    // The first freeze commits to rounds. A program that has wasted less has nothing to gain.
    static constexpr Seconds kFirstPrice = 2e-3;

    Seconds rent_ = 0;
    Seconds price_ = kFirstPrice;
    Seconds tracing_per_frozen_ = 0;
    size_t collections_since_freeze_ = 2;
    size_t freed_since_freeze_ = 0;
    size_t frozen_since_round_ = 0;
    // About how many slots of the store hold objects that have been frozen or scanned.
    size_t scanned_slots_ = 0;
    bool survivors_dominate_ = false;
    bool frozen_objects_die_ = false;
};

// Rent or buy again: searches the whole heap for big arrays once waste that freezing cannot cure has cost
// as much as a search does.
class SearchRule {
public:
    void collected(const Collection& young);
    [[nodiscard]] bool is_due(const Reading& reading) const;
    void searched(Seconds time, bool found_more);
    void traced(Seconds time) { last_trace_ = time; }

    // Whether memory has grown enough for a glance at the variables to find a new big array.
    [[nodiscard]] bool wants_glance(const Reading& reading) const;
    void glanced(const Reading& reading) { memory_at_glance_ = reading.memory(); }

private:
    Seconds rent_ = 0;
    Seconds last_search_ = 0;
    Seconds last_trace_ = 0;
    double patience_ = 1;
    size_t memory_at_glance_ = 0;
};

// How many roots make a young collection that fits the budget.
class YoungSize {
public:
    [[nodiscard]] size_t roots() const { return rest_ > 0 ? SIZE_MAX : roots_; }
    // The next collection is for so many roots, of which a freeze will leave it few.
    void freeze_goes_first(size_t roots) { roots_before_freeze_ = roots; }
    void collected(const Collection& young, Seconds budget);

private:
    // PHP's own threshold. More would save nothing, since a collection has next to no fixed cost.
    static constexpr size_t kMostRoots = 10'000;

    size_t roots_ = kMostRoots;
    // This many collections are left to PHP's own trigger.
    int rest_ = 0;
    size_t roots_before_freeze_ = 0;
};

// For a script that has the collector off, and calls it once the roots pass a threshold of its own.
class CallRule {
public:
    // A call found `roots` in the buffer, and returned `freed`.
    void called(size_t roots, size_t freed);
    void collected(const Collection& young);
    // The buffer holds `roots` that a freeze would not remove.
    void settle(size_t roots) { settled_roots_ = roots; }

    // Roots that survive would only make the next call long and fruitless, and the threshold higher.
    [[nodiscard]] bool wants_freeze(size_t roots, size_t young_size, bool most_survive) const;

    // How many roots should bring a call that has been awaited for so long. 0 if none would.
    size_t roots_for_call(Seconds waited, size_t roots, size_t hidden);
    void added(size_t roots) { added_roots_ += roots; }

private:
    // A guess. 0 unless the script seems to count roots.
    size_t threshold_ = 0;
    size_t settled_roots_ = 0;
    size_t wanted_roots_ = 0;
    size_t added_roots_ = 0;
    bool was_fruitless_ = false;
};

// How many values to read from the variables before an exact collection, to prove hubs alive.
class ProofSize {
public:
    [[nodiscard]] size_t values() const;
    void collected(const Collection& exact);

private:
    size_t values_ = 0;
    size_t collections_ = 0;
    Seconds waste_without_proof_ = 0;
};

}  // namespace gcignore
