// Carries out the pacer's orders on the real heap.
#pragma once

#include "gcignore/collect/exact.h"
#include "gcignore/collect/freezing.h"
#include "gcignore/schedule/gauges.h"
#include "gcignore/system/process.h"

namespace gcignore {

// The parts below, as module.cpp has put them together.
struct Machinery {
    Hider& hider;
    Pins& pins;
    BigArrays& big_arrays;
    Collector& collector;
    FullCollection& full;
    ExactCollections& exact;
    Freezer& freezer;
};

class EngineWorkshop final : public Workshop {
public:
    EngineWorkshop(const Machinery& parts, Gauges& gauges) : parts_(parts), gauges_(gauges) {}

    void set_automatic(bool automatic) { automatic_ = automatic; }

    // After a fatal error PHP records no roots, and nothing can be collected.
    [[nodiscard]] bool is_automatic() const { return automatic_ && !gc_protected(); }

    Reading read(bool sample) override {
        Reading reading = gauges_.read(is_automatic(), sample);
        const Hider& hider = parts_.hider;
        reading.hidden =
            hider.count_up_to(strongest()) - (hider.keeps_roots() ? hider.count(Hiding::AutoFrozen) : 0);
        return reading;
    }

    Seconds cpu_time() override { return gauges_.cpu_time(); }

    Collection collect_young(size_t pre_mark_values) override {
        const Collection young = parts_.hider.keeps_roots() ? parts_.exact.from_roots(pre_mark_values)
                                                            : parts_.collector.collect({});
        parts_.hider.put_back();
        return young;
    }

    Progress freeze(Seconds budget) override {
        return is_automatic() ? parts_.freezer.freeze_survivors(budget) : Progress{true};
    }

    void keep_roots(bool keeps) override {
        keeps ? parts_.freezer.keep_roots() : parts_.hider.keep_roots(false);
    }
    void glance(Seconds budget) override { parts_.big_arrays.glance(budget); }
    Progress search(Seconds budget) override { return parts_.big_arrays.search(budget); }

    FullProgress advance_round(Reach reach, Seconds budget, bool may_free) override {
        if (gc_protected() || EG(exception) != nullptr) {
            return {};
        }
        return parts_.full.advance(strongest(), reach, budget, may_free);
    }

    size_t add_roots(size_t wanted, Seconds budget) override {
        return parts_.freezer.add_roots(wanted, budget);
    }
    void trim() override { trim_c_heap(); }

private:
    // Automatic mode never sees through what the script has ignored. step() outside it does.
    [[nodiscard]] Hiding strongest() const { return automatic_ ? Hiding::Frozen : Hiding::Ignored; }

    Machinery parts_;
    Gauges& gauges_;
    bool automatic_ = false;
};

}  // namespace gcignore
