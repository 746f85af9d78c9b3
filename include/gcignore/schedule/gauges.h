// Reads the clocks and the resources for the pacer.
#pragma once

#include "gcignore/pacer/goals.h"
#include "gcignore/support/settings.h"

namespace gcignore {

class Gauges {
public:
    explicit Gauges(const Settings& settings) : settings_(settings) {}

    // All but Reading::hidden. The resources that cost system calls are read only in automatic mode, and
    // then if `sample` is set or their last sample is old.
    Reading read(bool automatic, bool sample);

    // Never goes back, as the system's does in a forked child.
    Seconds cpu_time();

    // The next read() samples.
    void expire() { sample_at_ = -kForever; }

    // How many more resources PHP has than at the last sample. Each may be a descriptor.
    [[nodiscard]] size_t new_resources() const;

private:
    void take_sample(Seconds time);

    const Settings& settings_;
    Usage resident_;
    Usage descriptors_;
    size_t resources_at_sample_ = 0;
    Seconds sample_at_ = -kForever;
    Seconds last_cpu_time_ = 0;
    Seconds cpu_time_offset_ = 0;
};

}  // namespace gcignore
