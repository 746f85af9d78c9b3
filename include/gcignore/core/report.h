// The text of gcignore.report.
#pragma once

#include "gcignore/core/profile.h"

namespace gcignore {

struct Run {
    // The script, as the user named it.
    std::string name;
    // Sampling included.
    Seconds elapsed = 0;
    // At the end. Empty if they could not be looked for.
    std::optional<std::vector<Findings::Leak>> leaks;
};

// Throws std::bad_alloc.
std::string write_report(const Run& run, const Profile& profile);

}  // namespace gcignore
