// The ini settings, parsed. docs/api.md gives their meaning.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gcignore/core/time.h"

namespace gcignore {

constexpr std::string_view kStandardError = "stderr";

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
    // Empty, kStandardError or a path.
    std::string report;
};

}  // namespace gcignore
