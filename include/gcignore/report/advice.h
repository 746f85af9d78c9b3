// The verdict that ends the report. See docs/analyze.md.
#pragma once

#include "gcignore/report/profile.h"
#include "gcignore/report/run.h"
#include "gcignore/report/statistics.h"

namespace gcignore {

struct Advice {
    enum class Kind : uint8_t {
        // There is nothing to try.
        None,
        // The program has a problem with its memory.
        Memory,
        // Its pauses free real garbage.
        Cycles,
        // They scan live values.
        Scanning,
    };

    Kind kind = Kind::None;
    // Printable sentences.
    std::string finding;
    std::string attempt = "nothing";
    std::string saving;
    std::string place;
};

// Throws std::bad_alloc.
Advice advise(const Run& run, const Statistics& statistics, const Profile& profile);

}  // namespace gcignore
