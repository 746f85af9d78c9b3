// Who writes a line, and when.
#pragma once

#include <cstdint>
#include <string>

namespace gcignore {

// As the system's tools show them. Both change in a forked child.
uint64_t process_id();
uint64_t thread_id();

// Such as "2026-03-01T09:30:00.250Z". Throws std::bad_alloc.
std::string timestamp();

}  // namespace gcignore
