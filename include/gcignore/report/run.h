// What the report knows of a request, besides its pauses and samples. All its text is printable.
#pragma once

#include <cstdint>
#include <optional>

#include "gcignore/analysis/findings.h"
#include "gcignore/support/time.h"

namespace gcignore {

struct Run {
    enum class Moment : uint8_t {
        // The script has called report().
        Running,
        // PHP has already let go of the locals, and of the objects that only a global variable held.
        Ended,
    };

    // The script, as the user named it, and its arguments or the request's method and path.
    std::string name;
    std::string command;
    uint64_t process = 0;
    uint64_t thread = 0;

    Moment moment = Moment::Ended;
    bool died_at_limit = false;
    // Sampling excluded.
    Seconds time = 0;
    Seconds since_collection = 0;

    bool collector_enabled = true;
    bool automatic = false;
    bool explicit_full = true;
    // Why automatic mode cannot run, or null.
    const char* obstacle = nullptr;

    // The heap at this moment. Empty if it could not be read, and without rows if there was no need to.
    std::optional<Findings> heap;
};

}  // namespace gcignore
