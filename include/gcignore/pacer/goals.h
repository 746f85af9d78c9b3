// How much of each resource the program may use before a collection must have ended.
#pragma once

#include <array>

#include "gcignore/pacer/action.h"
#include "gcignore/pacer/sample.h"
#include "gcignore/support/settings.h"

namespace gcignore {

class Goals {
public:
    explicit Goals(const Settings& settings) : settings_(&settings) {}

    // Takes the first figure that it sees of each resource for its live size.
    void observe(const Sample& sample);

    [[nodiscard]] size_t goal(Resource resource, const Sample& sample) const;
    // Of memory, between the live size and the goal.
    [[nodiscard]] size_t room(const Sample& sample) const { return goal(kMemory, sample) - live_[kMemory]; }

    // The level at which to start, so as to end before the goal.
    [[nodiscard]] size_t trigger(Resource resource, const Sample& sample) const;

    // 0 at the live size, 1 at the trigger.
    [[nodiscard]] double progress(Resource resource, const Sample& sample) const;
    [[nodiscard]] std::optional<Resource> first_past(double level, const Sample& sample) const;

    // With so many in use the next operation may fail. SIZE_MAX if there is no limit.
    [[nodiscard]] size_t most_descriptors(const Sample& sample) const;
    // So many more may be opened before they must be counted again.
    [[nodiscard]] size_t descriptors_to_go(const Sample& sample) const;

    // How far the worst resource is past its goal, in units of the room between its live size and its goal.
    // Outside the last eighth of a limit, `tolerated` rooms are taken off; if any are, descriptors do not
    // count.
    [[nodiscard]] double overshoot(const Sample& sample, double tolerated = 0) const;

    [[nodiscard]] Reason reason_for(Resource resource, const Sample& sample) const;

    [[nodiscard]] size_t live(Resource resource) const { return live_[resource]; }

    // A collection has shown that the program needs this much.
    void set_live(Resource resource, size_t live);

    // As a trace begins. What has doubled unwatched is no sign that the program outruns the trace, so the
    // goal moves up to it until the trace ends.
    void catch_up(const Sample& sample);
    void fall_back() { std::copy(known_live_.begin(), known_live_.end(), live_.begin()); }

    // Memory rose by this much while the last trace of the whole heap ran.
    void set_runway(size_t bytes) {
        runway_ = static_cast<double>(bytes) / static_cast<double>(live_[kMemory] + 1);
    }

private:
    // 0 if there is none.
    [[nodiscard]] size_t limit(Resource resource, const Sample& sample) const;
    [[nodiscard]] size_t wanted_room(Resource resource, const Sample& sample) const;

    const Settings* settings_;
    std::array<size_t, kResources> live_{};
    // Of memory and the resident size, before catch_up().
    std::array<size_t, kResident + 1> known_live_{};
    // As a share of the live size.
    double runway_ = 0;
};

}  // namespace gcignore
