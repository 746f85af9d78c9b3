// The verdict that ends the report. See docs/analyze.md.
#pragma once

#include "gcignore/report/profile.h"
#include "gcignore/report/run.h"
#include "gcignore/report/statistics.h"

namespace gcignore {

// In a run that has not died of it, less than this of any kind of memory is not worth a change.
constexpr size_t kMuchMemory = size_t{32} << 20U;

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

// The reading with the largest holder, or null if none is worth naming. A sample may have seen one that was
// gone at exit.
const Findings* heap_with_holders(const Run& run, const Profile& profile);

// Throws std::bad_alloc.
Advice advise(const Run& run, const Statistics& statistics, const Profile& profile);

}  // namespace gcignore
