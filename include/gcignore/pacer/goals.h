// How much of each resource the program may use before a collection must have ended.
#pragma once

#include "gcignore/pacer/pause.h"
#include "gcignore/support/usage.h"

namespace gcignore {

enum Resource : uint8_t {
    // Bytes in use on PHP's heap.
    kMemory,
    // Resident bytes outside PHP's heap: the memory of C libraries.
    kResident,
    kDescriptors,
    kResources
};

// The process at a safe point.
struct Reading {
    // By the wall clock.
    Seconds now = 0;
    std::array<Usage, kResources> usage{};
    size_t roots = 0;
    size_t object_slots = 0;
    // The objects that the collections of this mode see through only when they are full.
    size_t hidden = 0;
    bool automatic = false;
    int growth_percent = 0;

    [[nodiscard]] size_t memory() const { return usage[kMemory].used; }
    [[nodiscard]] bool hides_garbage() const { return hidden > 0; }
};

class Goals {
public:
    [[nodiscard]] size_t goal(Resource resource, const Reading& reading) const;

    // The level at which to start, so as to end before the goal.
    [[nodiscard]] size_t trigger(Resource resource, const Reading& reading) const;

    // 0 at the live size, 1 at the trigger.
    [[nodiscard]] double progress(Resource resource, const Reading& reading) const;

    [[nodiscard]] size_t excess(Resource resource, size_t used) const {
        return used - std::min(used, live_[resource]);
    }

    // How far memory or the resident size is past its goal, in units of the room between the live size and
    // the goal.
    [[nodiscard]] double overshoot(const Reading& reading) const;

    [[nodiscard]] Reason reason_for(Resource resource, const Reading& reading) const;

    // A collection has shown that the program needed this much.
    void settle(Resource resource, size_t live);
    void forget(Resource resource) { live_[resource] = 0; }

    // Memory rose by this much while the last round that traced all of the present live size ran.
    void set_runway(size_t bytes) {
        runway_ = static_cast<double>(bytes) / static_cast<double>(live_[kMemory] + 1);
    }

private:
    [[nodiscard]] size_t wanted_room(Resource resource, const Reading& reading) const;

    std::array<size_t, kResources> live_{};
    // As a share of the live size.
    double runway_ = 0;
};

}  // namespace gcignore
