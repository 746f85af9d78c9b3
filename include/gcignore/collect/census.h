// Counts what PHP's collector does not: how many live objects it scans, and how often the same ones.
//
// It watches one handle in each stretch of the object store. Once the collector has marked, the objects that
// it has reached are grey. The counts do not change with the machine's load, as a clock would.
#pragma once

#include <vector>

#include "gcignore/hiding/hider.h"
#include "gcignore/pacer/action.h"

namespace gcignore {

class Census {
public:
    explicit Census(const Hider& hider) : hider_(hider) {}

    // The visible objects that have come since the last young collection.
    [[nodiscard]] size_t unscanned();

    // The three steps of a young collection. The last fills in the estimates.
    void begin_collection() { look(); }
    void marked();
    void end_collection(Collection& young);

    // The collections that stock PHP would have made so far.
    void set_clock(double collections) { collections_ = collections; }

    void froze();

    // Around a slice that frees. The second adds up the scans that the dead were spared by being frozen.
    void begin_freeing() { look(); }
    void end_freeing(Outcome& slice);

private:
    struct Probe {
        uint32_t handle = 0;
        // Only compared.
        const zend_object* object = nullptr;
        // The collections that have reached the object.
        uint32_t scans = 0;
        bool is_new = true;
        bool is_grey = false;
        std::optional<double> frozen_at{};
    };

    [[nodiscard]] bool is_hidden(const Probe& probe) const { return hider_.handles().contains(probe.handle); }
    void cover_store();
    void look();

    const Hider& hider_;
    std::vector<Probe> probes_;
    // The handles that each probe stands for.
    uint32_t stride_ = 128;
    double collections_ = 0;
};

}  // namespace gcignore
