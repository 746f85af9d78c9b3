// Sentences on what fills the memory, for the verdict and for PHP's error log. All of it throws
// std::bad_alloc.
#pragma once

#include <optional>
#include <string>

#include "gcignore/analysis/findings.h"

namespace gcignore {

struct Cause {
    // Printable.
    std::string finding;
    std::string attempt;
    std::string place;
    size_t bytes = 0;
};

// The largest holders, if any holds a good part of the memory in use.
std::optional<Cause> held_memory(const Findings& heap);

// Each gives nothing unless its kind takes `least` bytes, and is large beside the live values.
std::optional<Cause> compiled_code(const Findings& heap, size_t least);
std::optional<Cause> unused_chunks(const Findings& heap, size_t least);
std::optional<Cause> unseen_memory(const Findings& heap, size_t least);
std::optional<Cause> native_memory(const Findings& heap, size_t least);

// One line, with the largest holders and the other large parts of what counts against memory_limit.
std::string summary_at_limit(const Findings& heap);

}  // namespace gcignore
