// What the operating system knows about this process. A figure that it does not give is 0.
#pragma once

#include <cstddef>

#include "gcignore/support/time.h"
#include "gcignore/support/usage.h"

namespace gcignore {

Seconds thread_cpu_time();

// Now, not at its peak. On Linux, without shared and file-backed pages such as opcache's.
size_t resident_size();

// What RLIMIT_AS leaves, or SIZE_MAX.
size_t address_space_left();

// The open descriptors against RLIMIT_NOFILE.
Usage descriptor_usage();

// Only with glibc, which forgets the function when its library is unloaded.
void call_in_forked_children(void (*function)());

// glibc keeps freed memory resident until it is asked to give it back.
void trim_c_heap();

}  // namespace gcignore
