// The ini settings, parsed. docs/api.md gives their meaning.
#pragma once

#include <optional>
#include <string>

#include "gcignore/support/destination.h"
#include "gcignore/support/time.h"

namespace gcignore {

struct Settings {
    [[nodiscard]] Seconds time() const { return test_clock ? *test_clock : now(); }

    bool automatic = false;
    // By php.ini or the server's configuration, not by the script or its folder.
    bool operator_chose_automatic = false;
    bool explicit_full = true;
    int growth = 0;
    int overdraft = 0;
    // kForever stands for whole pauses, and for no interval.
    Seconds pause = kForever;
    Seconds full_interval = kForever;
    std::string trusted_extensions;
    Destination log;
    Destination report;
    // Each is a file or nothing.
    Destination trigger;
    Destination snapshot;

    // Only the module that the tests load lets these be changed. See docs/testing.md.
    bool auto_stress = false;
    int big_array = 1024;
    std::optional<Seconds> test_clock;
};

}  // namespace gcignore
