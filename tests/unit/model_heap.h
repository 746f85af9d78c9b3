// A heap of numbers for the pacer to work on, with a clock that only work advances.
#pragma once

#include "gcignore/core/pacer.h"

namespace gcignore {

class ModelHeap final : public Workshop {
public:
    static constexpr size_t kObjectSize = 100;
    static constexpr Seconds kScan = 60e-9;
    static constexpr Seconds kFree = 100e-9;
    static constexpr Seconds kFreeze = 10e-9;
    static constexpr Seconds kTrace = 20e-9;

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

    bool keeps_roots = false;
    size_t young_collections = 0;
    size_t searches = 0;
    size_t trims = 0;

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

    Collection collect_young(size_t /*proof_values*/) override {
        const size_t scanned = has_hub ? visible + (keeps_roots ? frozen : 0) : 0;
        const Seconds waste = roots > 0 ? kScan * static_cast<double>(scanned) + array_waste : 0;
        const Collection young{waste + kFree * static_cast<double>(young_garbage), waste, roots,
                               young_garbage};
        clock += young.time;
        roots = young_garbage = 0;
        ++young_collections;
        return young;
    }

    Progress freeze(Seconds budget) override {
        const size_t live = spend(budget, visible, kFreeze);
        const size_t dead = spend(budget, young_garbage, kFreeze);
        frozen += live;
        frozen_garbage += dead;
        roots = std::min(roots, visible + young_garbage);
        return {visible + young_garbage == 0, live + dead};
    }

    void keep_roots(bool keeps) override { keeps_roots = keeps; }
    void glance(Seconds /*budget*/) override {}

    Progress search(Seconds /*budget*/) override {
        ++searches;
        array_waste = 0;
        return {true, 1};
    }

    std::optional<Progress> advance_round(Seconds budget, bool may_free) override {
        if (!in_round_) {
            in_round_ = true;
            untraced_ = frozen + frozen_garbage;
            suspects_ = frozen_garbage;
        }
        if (untraced_ == 0 && suspects_ > 0 && !may_free) {
            return std::nullopt;
        }
        spend(budget, untraced_, kTrace);
        const size_t freed = untraced_ == 0 && may_free ? spend(budget, suspects_, kFree) : 0;
        frozen_garbage -= freed;
        in_round_ = untraced_ + suspects_ > 0;
        return Progress{!in_round_, freed, freed * (kObjectSize + bytes_per_garbage)};
    }

    size_t add_roots(size_t wanted, Seconds budget) override {
        size_t missing = std::max(roots, std::min(wanted, frozen)) - roots;
        const size_t added = spend(budget, missing, kFreeze);
        roots += added;
        return added;
    }

    void trim() override { ++trims; }

private:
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
    bool in_round_ = false;
    size_t untraced_ = 0;
    size_t suspects_ = 0;
};

}  // namespace gcignore
