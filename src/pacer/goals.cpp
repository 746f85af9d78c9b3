#include "gcignore/pacer/goals.h"

#include <cmath>

namespace gcignore {
namespace {

constexpr size_t kMegabyte = size_t{1} << 20U;

// The least room above the live size, by resource. For memory it keeps a small heap from being traced for
// every few kilobytes. The other two are sampled, and must not trip on a buffer or a handful of files.
constexpr std::array<size_t, kResources> kLeastRoom = {kMegabyte / 2, 16 * kMegabyte, 32};

// With nothing hidden, any collection by bytes is one that stock PHP does not make. This much more room
// spares short requests all of them, and leaves a quarter of the promised 32 MB for what comes in between.
constexpr size_t kRoomWithNothingHidden = 24 * kMegabyte;

}  // namespace

size_t Goals::wanted_room(Resource resource, const Reading& reading) const {
    const auto share =
        static_cast<size_t>(static_cast<double>(live_[resource]) * reading.growth_percent / 100);
    if (resource == kMemory && reading.hidden == 0) {
        return share + kRoomWithNothingHidden;
    }
    return std::max(share, kLeastRoom[resource]);
}

// Half of what a limit leaves is kept for the allocator's waste and for a collection that is late.
size_t Goals::goal(Resource resource, const Reading& reading) const {
    const size_t live = live_[resource];
    const size_t limit = reading.usage[resource].limit;
    const size_t room = wanted_room(resource, reading);
    return live + (limit == 0 ? room : std::clamp<size_t>((limit - std::min(live, limit)) / 2, 1, room));
}

// Starting earlier than halfway would double the number of rounds to save little memory.
size_t Goals::trigger(Resource resource, const Reading& reading) const {
    const size_t level = goal(resource, reading);
    const bool has_rounds = resource == kMemory && reading.hidden > 0;
    const size_t most = (level - live_[resource]) / 2;
    const double runway =
        std::min(runway_ * static_cast<double>(live_[resource] + 1), static_cast<double>(most));
    return level - (has_rounds ? static_cast<size_t>(std::llround(runway)) : 0);
}

double Goals::progress(Resource resource, const Reading& reading) const {
    const auto live = static_cast<double>(live_[resource]);
    return (static_cast<double>(reading.usage[resource].used) - live) /
           (static_cast<double>(trigger(resource, reading)) - live);
}

double Goals::overshoot(const Reading& reading) const {
    const auto of = [&](Resource resource) {
        const auto level = static_cast<double>(goal(resource, reading));
        return (static_cast<double>(reading.usage[resource].used) - level) /
               (level - static_cast<double>(live_[resource]));
    };
    return std::max(of(kMemory), of(kResident));
}

Reason Goals::reason_for(Resource resource, const Reading& reading) const {
    if (resource != kMemory) {
        return resource == kResident ? Reason::ResidentSize : Reason::Resources;
    }
    const bool is_lowered = goal(kMemory, reading) < live_[kMemory] + wanted_room(kMemory, reading);
    return is_lowered ? Reason::MemoryLimit : Reason::Growth;
}

// What the program has needed once it is likely to need again, so the level falls only by eighths.
void Goals::settle(Resource resource, size_t live) {
    live_[resource] = std::max(live, live / 8 + (live_[resource] - live_[resource] / 8));
}

}  // namespace gcignore
