// The text of gcignore.report and of report().
#pragma once

#include "gcignore/report/advice.h"

namespace gcignore {

// Throws std::bad_alloc.
std::string write_report(const Run& run, const Statistics& statistics, const Profile& profile);

// Whether the report would have no collection, no hidden garbage and nothing to try. Throws std::bad_alloc.
bool is_idle(const Run& run, const Statistics& statistics, const Profile& profile);

}  // namespace gcignore
