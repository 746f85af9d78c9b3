// Measures the process for the pacer.
#pragma once

#include "gcignore/schedule/executor.h"
#include "gcignore/system/container.h"

namespace gcignore {

class Gauges {
public:
    // `container` is filled on first use, and outlasts the request.
    Gauges(const Settings& settings, const Machinery& parts, std::optional<Container>& container)
        : settings_(settings), parts_(parts), container_(container) {}

    [[nodiscard]] Seconds time() const { return settings_.time(); }

    // All but Sample::unscanned. What costs system calls is asked for only in automatic mode, and only if the
    // last answer is old.
    Sample read(bool is_automatic);

    // For how long the system's last answer is good.
    [[nodiscard]] Seconds period() const { return period_; }

    // The next read() asks the system.
    void expire() { ask_at_ = -kForever; }

    // How many more resources PHP has than the fewest seen since the descriptors were counted. Each may be
    // one.
    [[nodiscard]] size_t new_resources();

    // How many more bytes the container and RLIMIT_AS would let PHP's heap take. Also inside an allocation.
    size_t system_room();

private:
    // A C library that fills a gigabyte a second gets 10 MB ahead, or 40 MB as it starts.
    static constexpr Seconds kAskingPeriod = 10e-3;
    static constexpr Seconds kCalmAskingPeriod = 40e-3;

    void ask_system(Seconds time);
    std::optional<size_t> container_room(size_t resident);
    [[nodiscard]] Usage weak_keys() const;

    const Settings& settings_;
    const Machinery& parts_;
    std::optional<Container>& container_;
    Usage resident_;
    Usage descriptors_;
    size_t container_limit_ = 0;
    size_t fewest_resources_ = 0;
    size_t heap_when_asked_ = 0;
    Seconds period_ = kAskingPeriod;
    std::optional<Seconds> ask_at_;
};

}  // namespace gcignore
