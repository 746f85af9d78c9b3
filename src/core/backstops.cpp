#include "gcignore/core/backstops.h"

namespace gcignore {
namespace {

constexpr int kPercentOfLimit = 75;

// Only the periodic trace finds a dropped heap while memory is flat. It takes half a percent of the time,
// or five where that heap could use up the room that a program has under its limit.
Seconds period_after(const Reading& reading, Seconds trace) {
    const bool is_tight = reading.memory_limit != 0 && reading.memory > reading.memory_limit / 8;
    return is_tight ? trace * 20 : std::max(1.0, trace * 200);
}

// With one collection's worth on top, this stays under twice what stock PHP reaches.
bool piled_up(size_t count, size_t most) {
    return count > most + most / 2 + 1;
}

}  // namespace

void Backstops::observe(const Reading& reading) {
    const size_t last = last_reserved_.value_or(reading.reserved);
    stride_ = std::max(stride_ - stride_ / 4, reading.reserved - std::min(last, reading.reserved));
    last_reserved_ = reading.reserved;
    ++turns_;
}

void Backstops::restart(const Reading& reading, Seconds trace) {
    memory_.restart(reading.memory);
    resident_.restart(reading.resident);
    most_resources_ = std::max(most_resources_, reading.resources);
    allow(reading.foreign_objects);
    deadline_ = reading.now + period_after(reading, trace);
    last_reserved_ = reading.reserved;
    turns_ = 0;
}

void Backstops::allow(const ForeignObjects& counts) {
    for (size_t kind = 0; kind < counts.size(); ++kind) {
        most_foreign_objects_[kind] = std::max(most_foreign_objects_[kind], counts[kind]);
    }
}

void Backstops::learn(Reason reason, bool found_garbage) {
    if (reason != Reason::ResidentSize) {
        return;
    }
    if (found_garbage) {
        most_turns_ = turns_;
    } else {
        most_turns_.reset();
    }
}

std::optional<Reason> Backstops::due(const Reading& reading) {
    if (nears_limit(reading, kPercentOfLimit)) {
        return Reason::MemoryLimit;
    }
    if (memory_.exceeds(reading.memory, reading.growth_percent)) {
        return Reason::Growth;
    }
    if (piled_up(reading.resources, most_resources_)) {
        return Reason::Resources;
    }
    for (size_t kind = 0; kind < most_foreign_objects_.size(); ++kind) {
        if (piled_up(reading.foreign_objects[kind], most_foreign_objects_[kind])) {
            return Reason::ForeignObjects;
        }
    }
    if (resident_.exceeds(reading.resident, reading.growth_percent) ||
        (most_turns_ && turns_ >= *most_turns_)) {
        return Reason::ResidentSize;
    }
    if (reading.now >= deadline_) {
        return Reason::Periodic;
    }
    return std::nullopt;
}

bool Backstops::nears_limit(const Reading& reading, int percent) const {
    return reading.memory_limit != 0 && reading.reserved + 2 * stride_ > reading.memory_limit / 100 * percent;
}

}  // namespace gcignore
