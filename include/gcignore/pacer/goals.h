// How much of each resource the program may use before a collection must have ended.
#pragma once

#include <array>

#include "gcignore/pacer/pause.h"
#include "gcignore/pacer/sample.h"
#include "gcignore/support/settings.h"

namespace gcignore {

class Goals {
public:
    // One operation, such as proc_open(), can need this many descriptors at once.
    static constexpr size_t kDescriptorReserve = 6;

    explicit Goals(const Settings& settings) : settings_(&settings) {}

    // 0 if there is none.
    [[nodiscard]] size_t limit(Resource resource, const Sample& sample) const;
    [[nodiscard]] size_t goal(Resource resource, const Sample& sample) const;

    // The level at which to start, so as to end before the goal.
    [[nodiscard]] size_t trigger(Resource resource, const Sample& sample) const;

    // 0 at the live size, 1 at the trigger.
    [[nodiscard]] double progress(Resource resource, const Sample& sample) const;

    // How far the worst resource is past its goal, in units of the room between its live size and its goal.
    // With `near_limit`, only of those that are in the last eighth of their limit.
    [[nodiscard]] double overshoot(const Sample& sample, bool near_limit) const;

    [[nodiscard]] Reason reason_for(Resource resource, const Sample& sample) const;

    [[nodiscard]] size_t live(Resource resource) const { return live_[resource]; }

    // A collection has shown that the program needs this much.
    void set_live(Resource resource, size_t live);

    // As a trace begins. A heap that has doubled unwatched, which is no sign that it outruns the trace, is
    // taken to be just at its goal.
    void catch_up(const Sample& sample);

    // Memory rose by this much while the last trace of the whole heap ran.
    void set_runway(size_t bytes) {
        runway_ = static_cast<double>(bytes) / static_cast<double>(live_[kMemory] + 1);
    }

private:
    [[nodiscard]] size_t wanted_room(Resource resource, const Sample& sample) const;

    const Settings* settings_;
    std::array<size_t, kResources> live_{};
    // As a share of the live size.
    double runway_ = 0;
};

}  // namespace gcignore
