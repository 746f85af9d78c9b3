// A heap of numbers for the pacer to work on, with a clock that only work advances.
#pragma once

#include "gcignore/pacer/pacer.h"

namespace gcignore {

class ModelHeap final : public Workshop {
public:
    static constexpr size_t kObjectSize = 100;
    static constexpr Seconds kScan = 60e-9;
    static constexpr Seconds kFree = 100e-9;
    static constexpr Seconds kFreeze = 10e-9;
    static constexpr Seconds kTrace = 20e-9;
    static constexpr Seconds kScanArray = 200e-9;

    Seconds clock = 0;
    // Time that passed while the thread slept.
    Seconds slept = 0;
    bool automatic = true;
    size_t memory_limit = 0;
    size_t descriptor_limit = 0;

    // Objects. Each young collection scans all the visible ones if they have a hub.
    size_t visible = 0;
    size_t frozen = 0;
    size_t young_garbage = 0;
    size_t frozen_garbage = 0;
    size_t roots = 0;
    bool has_hub = true;
    // What each object of garbage holds.
    size_t bytes_per_garbage = 0;
    size_t descriptors_per_garbage = 0;
    size_t resident_per_garbage = 0;
    // What young collections waste until a search has run.
    Seconds array_waste = 0;
    // Those of the roots that are live arrays, which no freeze removes.
    size_t array_roots = 0;
    // By a trace, and only by one of all.
    bool are_arrays_reached = true;
    bool are_arrays_old = false;

    bool keeps_roots = false;
    size_t young_collections = 0;
    size_t searches = 0;
    size_t trims = 0;
    size_t traced = 0;
    size_t scanned_arrays = 0;

    [[nodiscard]] size_t garbage() const { return young_garbage + frozen_garbage; }
    [[nodiscard]] size_t objects() const { return visible + frozen + garbage(); }
    [[nodiscard]] size_t memory() const { return objects() * kObjectSize + garbage() * bytes_per_garbage; }

    Reading read(bool /*sample*/) override {
        Reading reading;
        reading.now = clock + slept;
        reading.usage = {Usage{memory(), memory_limit}, Usage{garbage() * resident_per_garbage, 0},
                         Usage{garbage() * descriptors_per_garbage, descriptor_limit}};
        reading.roots = roots;
        reading.object_slots = slots_ = std::max(slots_, objects());
        reading.hidden = keeps_roots ? 0 : frozen + frozen_garbage;
        reading.automatic = automatic;
        reading.growth_percent = 25;
        return reading;
    }

    Seconds cpu_time() override { return clock; }

    Collection collect_young(size_t /*pre_mark_values*/) override {
        const size_t scanned = has_hub ? visible + (keeps_roots ? frozen : 0) : 0;
        const Seconds waste = roots > 0 ? kScan * static_cast<double>(scanned) +
                                              kScanArray * static_cast<double>(array_roots) + array_waste
                                        : 0;
        const Collection young{waste + kFree * static_cast<double>(young_garbage), waste, roots,
                               young_garbage};
        clock += young.time;
        scanned_arrays += array_roots;
        roots = array_roots = young_garbage = 0;
        ++young_collections;
        return young;
    }

    Progress freeze(Seconds budget) override {
        const size_t live = spend(budget, visible, kFreeze);
        const size_t dead = spend(budget, young_garbage, kFreeze);
        frozen += live;
        frozen_garbage += dead;
        roots = std::min(roots, visible + young_garbage + array_roots);
        return {visible + young_garbage == 0, live + dead};
    }

    void keep_roots(bool keeps) override { keeps_roots = keeps; }
    void glance(Seconds /*budget*/) override {}

    Progress search(Seconds /*budget*/) override {
        ++searches;
        array_waste = 0;
        return {true, 1};
    }

    FullProgress advance_round(Reach reach, Seconds budget, bool may_free) override {
        using State = FullProgress::State;
        if (round_ != reach && !begin_round(reach)) {
            return {State::Refuted, true};
        }
        if (untraced_ == 0 && suspects_ > 0 && !may_free) {
            return {State::Waiting};
        }
        const size_t before = untraced_;
        traced += spend(budget, untraced_, kTrace);
        if (before > 0 && are_arrays_reached && (reach != Reach::Unsettled || !are_arrays_old)) {
            const size_t swept = array_roots - array_roots * untraced_ / before;
            array_roots -= swept;
            roots -= swept;
        }
        const size_t freed = untraced_ == 0 && may_free ? spend(budget, suspects_, kFree) : 0;
        frozen_garbage -= freed;
        State state = untraced_ == 0 && !may_free ? State::Waiting : State::Running;
        if (untraced_ + suspects_ == 0) {
            state = State::Finished;
            round_.reset();
        }
        return {state, true, freed, freed * (kObjectSize + bytes_per_garbage)};
    }

    size_t add_roots(size_t wanted, Seconds budget) override {
        size_t missing = std::max(roots, std::min(wanted, frozen)) - roots;
        const size_t added = spend(budget, missing, kFreeze);
        roots += added;
        return added;
    }

    void trim() override { ++trims; }

private:
    // All garbage counts as settled, so a short round finds none, and is refuted by much.
    bool begin_round(Reach reach) {
        const bool is_short = reach == Reach::Unsettled;
        if (is_short && frozen_garbage > settled_ / 20) {
            round_.reset();
            return false;
        }
        round_ = reach;
        untraced_ = is_short ? frozen - std::min(frozen, settled_) : frozen + frozen_garbage;
        suspects_ = is_short ? 0 : frozen_garbage;
        settled_ = reach == Reach::All ? 0 : frozen;
        return true;
    }

    // Takes as many from `count` as the budget pays for, and returns how many.
    size_t spend(Seconds& budget, size_t& count, Seconds each) {
        const auto taken =
            static_cast<size_t>(std::min(static_cast<double>(count), std::max(budget / each, 1.0)));
        count -= taken;
        budget -= each * static_cast<double>(taken);
        clock += each * static_cast<double>(taken);
        return taken;
    }

    size_t slots_ = 0;
    std::optional<Reach> round_;
    size_t settled_ = 0;
    size_t untraced_ = 0;
    size_t suspects_ = 0;
};

}  // namespace gcignore
