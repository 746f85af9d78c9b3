#include "gcignore/pacer/goals.h"

#include <cmath>

namespace gcignore {
namespace {

constexpr size_t kMegabyte = size_t{1} << 20U;

// The least room above the live size, by resource. It keeps a small heap from being traced for every few
// kilobytes, a buffer or a handful of files. Weak keys have only their limit.
constexpr std::array<size_t, kResources> kLeastRoom = {kMegabyte / 2, 16 * kMegabyte, 32, SIZE_MAX / 4};

// With nothing hidden, any collection by bytes is one that stock PHP does not make. This much more room
// spares short requests all of them.
constexpr size_t kRoomWithNothingHidden = 24 * kMegabyte;

// A program that lives just under a limit still gets this part of it as room, or it would do nothing but
// collect. The last resort takes over from there.
constexpr size_t kLimitPerLeastRoom = 64;

// A trace then costs some 20 microseconds for each descriptor that calls for it, less than a connection does.
constexpr size_t kTracedPerDescriptor = 1000;
// select() takes no descriptor from this number on.
constexpr size_t kSelectLimit = 1024;
// One operation, such as proc_open(), can need this many descriptors at once.
constexpr size_t kDescriptorReserve = 6;

constexpr std::array<Resource, kResources> kAll = {kMemory, kResident, kDescriptors, kWeakKeys};

}  // namespace

// All but memory are 0 until they are first counted.
void Goals::observe(const Sample& sample) {
    for (const Resource resource : kAll) {
        live_[resource] = live_[resource] == 0 ? sample.usage[resource].used : live_[resource];
    }
    // A goal that is too near the limit would never bring the collection that lowers it.
    const size_t most = most_descriptors(sample);
    live_[kDescriptors] =
        std::min(live_[kDescriptors], std::max(sample.usage[kDescriptors].used, most - most / 16));
}

// The system gives out the lowest free number, so all are below the limit while their count is.
size_t Goals::limit(Resource resource, const Sample& sample) const {
    const size_t own = sample.usage[resource].limit;
    size_t other = resource == kMemory ? sample.container_limit : 0;
    if (resource == kDescriptors && live_[kDescriptors] + kDescriptorReserve < kSelectLimit) {
        other = kSelectLimit;
    }
    return own == 0 || other == 0 ? own + other : std::min(own, other);
}

size_t Goals::wanted_room(Resource resource, const Sample& sample) const {
    const auto share = static_cast<size_t>(static_cast<double>(live_[resource]) * settings_->growth / 100);
    if (resource == kMemory && sample.hidden == 0) {
        return share + kRoomWithNothingHidden;
    }
    return std::max(
        {share, kLeastRoom[resource], resource == kDescriptors ? sample.hidden / kTracedPerDescriptor : 0});
}

// Half of what a limit leaves is kept for the allocator's waste and for a collection that is late.
size_t Goals::goal(Resource resource, const Sample& sample) const {
    const size_t live = live_[resource];
    const size_t most = limit(resource, sample);
    const size_t room = wanted_room(resource, sample);
    const size_t half = std::max((most - std::min(live, most)) / 2, most / kLimitPerLeastRoom + 1);
    return live + (most == 0 ? room : std::min(half, room));
}

// Starting earlier than halfway would double the number of full collections to save little memory. An
// eighth is for a trace that takes longer than the last, or is the first.
size_t Goals::trigger(Resource resource, const Sample& sample) const {
    const size_t level = goal(resource, sample);
    if (resource != kMemory || sample.hidden == 0) {
        return level;
    }
    const auto runway = static_cast<size_t>(std::round(runway_ * static_cast<double>(live_[resource] + 1)));
    const size_t room = level - live_[resource];
    return level - std::clamp(runway, room / 8, room / 2);
}

double Goals::progress(Resource resource, const Sample& sample) const {
    const auto live = static_cast<double>(live_[resource]);
    return (static_cast<double>(sample.usage[resource].used) - live) /
           (static_cast<double>(trigger(resource, sample)) - live);
}

std::optional<Resource> Goals::first_past(double level, const Sample& sample) const {
    const auto is_past = [&](Resource resource) { return progress(resource, sample) >= level; };
    const auto found = std::find_if(kAll.begin(), kAll.end(), is_past);
    return found != kAll.end() ? std::optional(*found) : std::nullopt;
}

size_t Goals::most_descriptors(const Sample& sample) const {
    const size_t most = limit(kDescriptors, sample);
    return most != 0 ? most - std::min(kDescriptorReserve, most) : SIZE_MAX;
}

// Past the goal a collection is under way.
size_t Goals::descriptors_to_go(const Sample& sample) const {
    const size_t used = sample.usage[kDescriptors].used;
    const size_t wanted = goal(kDescriptors, sample);
    const size_t level = std::min(wanted > used ? wanted : used + wanted / 8, most_descriptors(sample));
    return level > used ? level - used : 1;
}

// Descriptors do no harm until they run out.
double Goals::overshoot(const Sample& sample, double tolerated) const {
    double worst = 0;
    for (const Resource resource : kAll) {
        const auto used = static_cast<double>(sample.usage[resource].used);
        const auto most = static_cast<double>(limit(resource, sample));
        const auto level = static_cast<double>(goal(resource, sample));
        const double rooms = (used - level) / (level - static_cast<double>(live_[resource]));
        if (tolerated == 0 || (most != 0 && used > most * 7 / 8)) {
            worst = std::max(worst, rooms);
        } else if (resource != kDescriptors) {
            worst = std::max(worst, rooms - tolerated);
        }
    }
    return worst;
}

Reason Goals::reason_for(Resource resource, const Sample& sample) const {
    if (resource == kResident || resource == kDescriptors) {
        return resource == kResident ? Reason::ResidentSize : Reason::Resources;
    }
    const bool is_lowered = goal(kMemory, sample) < live_[kMemory] + wanted_room(kMemory, sample);
    return resource == kMemory && is_lowered ? Reason::MemoryLimit : Reason::Growth;
}

void Goals::catch_up(const Sample& sample) {
    for (const Resource resource : {kMemory, kResident}) {
        const size_t used = sample.usage[resource].used;
        const auto live = static_cast<size_t>(static_cast<double>(used) / (1 + settings_->growth / 100.0));
        known_live_[resource] = live_[resource];
        live_[resource] = used / 2 > live_[resource] ? std::max(live_[resource], live) : live_[resource];
    }
}

// Memory that the program has needed once it is likely to need again, so that level falls only by eighths.
void Goals::set_live(Resource resource, size_t live) {
    const size_t before = live_[resource];
    live_[resource] = resource <= kResident ? std::max(live, live / 8 + (before - before / 8)) : live;
}

}  // namespace gcignore
