// When to let roots pile up instead of collecting them.
//
// A program that goes over its arrays makes the same ones roots again after each young collection, for
// nothing. Once that has cost as much as a trace, the roots are left on a *pile*, where each counts once,
// until the trace of the next round *sweeps* them out of the buffer.
#pragma once

#include "gcignore/pacer/goals.h"

namespace gcignore {

class PileRule {
public:
    // Few enough that the objects are still in a cache, and that those left visible make a short collection.
    static constexpr size_t kRootsPerFreeze = 2000;

    void collected(const Collection& young, const Reading& reading, Seconds budget);
    // Each collection that the script asks for would take a trace.
    void called(const Reading& reading) { start_over(reading); }
    [[nodiscard]] bool is_due(const Reading& reading, Seconds budget) const;

    // From begin() to swept(), no young collection should run.
    void begin();
    void froze(size_t roots_left);
    void sweeps(size_t roots_before, size_t roots_after, Seconds budget);
    void swept() { stage_ = Stage::Swept; }
    void give_up();
    void round_has_freed_much(const Reading& reading);

    [[nodiscard]] bool has_pile() const { return stage_ == Stage::Piling; }
    [[nodiscard]] bool is_swept() const { return stage_ == Stage::Swept; }
    [[nodiscard]] bool wants_freeze(size_t roots) const { return roots >= pile_.roots + kRootsPerFreeze; }
    // Whether so many roots make a collection that fits the budget.
    [[nodiscard]] static bool is_low(size_t roots, Seconds budget);
    // Whether the pile must be swept now, though nothing else calls for a round.
    [[nodiscard]] bool is_too_high(const Reading& reading) const;
    // So many roots come in behind the sweep that the collection after it would be long.
    [[nodiscard]] bool is_outrun() const { return has_pile() && pile_.is_outrun; }

private:
    enum class Stage : uint8_t { None, Piling, Swept };

    struct Pile {
        // As the last freeze left it.
        size_t roots = 0;
        std::optional<size_t> before_sweep;
        size_t swept = 0;
        bool is_outrun = false;
    };

    void start_over(const Reading& reading);

    Stage stage_ = Stage::None;
    Pile pile_;
    Seconds rent_ = 0;
    // By the wall clock.
    Seconds rent_since_ = 0;
    bool is_paid_ = false;
    double patience_ = 1;
    size_t highest_swept_ = 0;
    // Since the last young collection that was worth its time.
    size_t fruitful_rounds_ = 0;
};

}  // namespace gcignore
