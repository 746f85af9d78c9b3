// When frozen garbage may have grown enough to call for a full collection. See docs/automatic.md.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "gcignore/core/costs.h"
#include "gcignore/core/growth.h"

namespace gcignore {

enum class Reason : uint8_t {
    Explicit,
    Growth,
    MemoryLimit,
    Periodic,
    Resources,
    ForeignObjects,
    ResidentSize,
    // Not a backstop: a young collection would have taken longer.
    ManyRoots
};
constexpr size_t kReasons = 8;

// By a hash of the class, so that many objects of one class do not hide a pile of another.
using ForeignObjects = std::array<size_t, 64>;

// The process just after a collection.
struct Reading {
    Seconds now = 0;
    // Bytes in use on PHP's heap.
    size_t memory = 0;
    // Bytes that count against `memory_limit`, which is 0 if there is none.
    size_t reserved = 0;
    size_t memory_limit = 0;
    // The peak so far, in any unit.
    size_t resident = 0;
    size_t resources = 0;
    // Objects of extensions that may hold memory or handles which PHP does not count.
    ForeignObjects foreign_objects{};
    size_t object_slots = 0;
    size_t frozen = 0;
    int growth_percent = 0;
};

class Backstops {
public:
    // Call with each reading, before the questions.
    void observe(const Reading& reading);

    // No garbage is hidden at this moment. `trace` is what finding the live objects costs.
    void restart(const Reading& reading, Seconds trace);

    // Stock PHP has had this many.
    void allow(const ForeignObjects& counts);

    // After a full collection, before restart().
    void learn(Reason reason, bool found_garbage);

    [[nodiscard]] std::optional<Reason> due(const Reading& reading);

    // Whether two more strides would take memory past `percent` of the limit.
    [[nodiscard]] bool nears_limit(const Reading& reading, int percent) const;

private:
    Growth memory_;
    Growth resident_;
    // The most that were seen with no garbage hidden: stock PHP has had as many.
    size_t most_resources_ = 0;
    ForeignObjects most_foreign_objects_{};
    Seconds deadline_ = 0;

    // How much memory has lately grown from one collection to the next.
    size_t stride_ = 0;
    std::optional<size_t> last_reserved_;

    size_t turns_ = 0;
    // The resident size does not fall when garbage goes, so alone it would allow more each time. Once it
    // has found garbage, the number of collections that it took stands in for it.
    std::optional<size_t> most_turns_;
};

}  // namespace gcignore
