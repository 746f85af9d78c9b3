// Automatic mode's decisions. See docs/automatic.md.
//
// Each time PHP collects, the engine takes a turn:
//
//   if freezes_first()      freeze, froze()
//      if worth_sweeping()  take frozen objects out of the root buffer, swept()
//      handling_of()        may postpone the young collection, or put a full one in its place
//   young collection        young_ran()
//   if full_due()           full collection, full_ran()
//   next_step()             freeze, froze(); or thaw, thawed()
#pragma once

#include "gcignore/core/backstops.h"

namespace gcignore {

// gc_adjust_threshold makes collections rarer after one that freed fewer values than this.
constexpr size_t kWorthwhileCount = 100;

enum class Handling : uint8_t { Young, Postpone, Full };
enum class Step : uint8_t { Stay, Freeze, Thaw };

class Policy {
public:
    // Whether the policy has frozen objects. Until then collections are those of stock PHP.
    [[nodiscard]] bool engaged() const { return engaged_; }

    // While nearly all new objects survive, they are frozen without being scanned even once.
    [[nodiscard]] bool freezes_first() const { return engaged_ && survivors_dominate_; }

    // Whether stock PHP would be finding garbage, and so would keep its collections frequent.
    [[nodiscard]] bool hides_garbage() const { return engaged_ && found_garbage_; }

    [[nodiscard]] static bool worth_sweeping(size_t roots, size_t object_slots);
    void swept(size_t count, size_t object_slots, Seconds time);

    // For a turn that PHP started with `roots`, of which `left` are still in the buffer.
    [[nodiscard]] Handling handling_of(size_t roots, size_t left, const Reading& before);

    // `young` is empty if it was postponed.
    void young_ran(const Collection& young, const Reading& after);

    [[nodiscard]] std::optional<Reason> full_due(const Reading& reading);

    // `trace` is the time that it took on top of `full`.
    void full_ran(Reason reason, const Collection& full, Seconds trace, const Reading& after);

    // Thaw only ever follows a full collection. `eager` freezes whatever it costs.
    [[nodiscard]] Step next_step(const Reading& reading, bool eager);

    // `scanned`: the objects have survived a collection.
    void froze(size_t count, Seconds time, bool scanned);
    void thawed();

    // Foreign objects are counted only while something is frozen, so the first freeze sets the standard.
    void counted_first(const ForeignObjects& counts) { backstops_.allow(counts); }

private:
    [[nodiscard]] Seconds trace_price(size_t object_slots) const;
    [[nodiscard]] bool passes_review(const Reading& reading) const;
    [[nodiscard]] bool worth_engaging(const Reading& reading) const;
    [[nodiscard]] bool stays_engaged(const Reading& reading);
    void engage(const Reading& reading);
    void count_turn(const Reading& reading);

    Backstops backstops_;
    bool started_ = false;
    bool engaged_ = false;
    bool after_full_ = false;
    bool found_garbage_ = false;
    bool survivors_dominate_ = false;

    // Waste since the last freeze or thaw: what not freezing has cost.
    Seconds credit_ = 0;
    Seconds last_waste_ = 0;
    Seconds last_freeze_ = 0;
    Seconds trace_per_slot_ = 25e-9;
    // Multiplies the credit needed to engage. It rises each time that engaging did not pay.
    double patience_ = 1;

    // What stock PHP would have wasted since engaging, less what we did.
    Seconds balance_ = 0;
    Seconds stock_waste_per_slot_ = 0;
    // That figure dates from a smaller heap. At this size the policy thaws, to measure it again.
    size_t review_at_slots_ = 0;
    bool reviewing_ = false;

    size_t freed_since_freeze_ = 0;
    size_t frozen_since_full_ = 0;
};

}  // namespace gcignore
