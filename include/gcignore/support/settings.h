// The ini settings, parsed. docs/api.md gives their meaning.
#pragma once

#include <optional>
#include <string>

#include "gcignore/support/destination.h"
#include "gcignore/support/time.h"

namespace gcignore {

struct Settings {
    bool automatic = false;
    bool auto_stress = false;
    bool explicit_full = true;
    int growth = 0;
    int overdraft = 0;
    int big_array = 0;
    // kForever stands for whole pauses, and for no interval.
    Seconds pause = kForever;
    Seconds full_interval = kForever;
    std::optional<Seconds> test_clock;
    std::string trusted_extensions;
    Destination log;
    Destination report;
};

}  // namespace gcignore
