#include "gcignore/system/process.h"

#include <array>
#include <cstdlib>

#include "gcignore/system/small_file.h"

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#endif

#ifdef __APPLE__
#include <mach/mach.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#include <pthread.h>
#endif

namespace gcignore {

#ifdef _WIN32

// GetThreadTimes advances in steps of 16 ms, which is longer than most pauses.
Seconds thread_cpu_time() {
    return now();
}

size_t address_space_left() {
    return SIZE_MAX;
}

size_t resident_size() {
    PROCESS_MEMORY_COUNTERS counters{};
    return K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters)) != 0
               ? counters.WorkingSetSize
               : 0;
}

Usage descriptor_usage() {
    DWORD handles = 0;
    GetProcessHandleCount(GetCurrentProcess(), &handles);
    return {handles, 0};
}

#else

namespace {

// On Linux: the address space, what of it is resident, and what of that is shared.
std::array<size_t, 3> memory_of_process() {
    const SmallFile file("/proc/self/statm");
    std::array<size_t, 3> bytes{};
    char* next = const_cast<char*>(file.text());
    for (size_t& count : bytes) {
        count = std::strtoul(next, &next, 10) * static_cast<size_t>(sysconf(_SC_PAGESIZE));
    }
    return bytes;
}

}  // namespace

size_t address_space_left() {
    rlimit limits{};
    getrlimit(RLIMIT_AS, &limits);
    const auto limit = static_cast<size_t>(std::min<rlim_t>(limits.rlim_cur, SIZE_MAX));
    return limits.rlim_cur == RLIM_INFINITY ? SIZE_MAX : limit - std::min(limit, memory_of_process()[0]);
}

Seconds thread_cpu_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<Seconds>(time.tv_sec) + static_cast<Seconds>(time.tv_nsec) / 1e9;
}

size_t resident_size() {
#ifdef __APPLE__
    mach_task_basic_info info{};
    mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&info), &count);
    return info.resident_size;
#else
    const std::array<size_t, 3> bytes = memory_of_process();
    return bytes[1] - bytes[2];
#endif
}

// poll() tells which of a range of numbers are open without needing a descriptor itself. The lowest free
// number is always given out first, so the count stops at the first range with none open.
Usage descriptor_usage() {
    constexpr size_t kRange = 32;
    rlimit limits{};
    getrlimit(RLIMIT_NOFILE, &limits);
    Usage usage{0, limits.rlim_cur == RLIM_INFINITY ? 0 : static_cast<size_t>(limits.rlim_cur)};
    const size_t end = usage.limit != 0 ? usage.limit : SIZE_MAX;
    std::array<pollfd, kRange> range{};
    for (size_t first = 0, open = 1; open > 0 && first < end; first += kRange) {
        const size_t count = std::min(kRange, end - first);
        for (size_t index = 0; index < count; ++index) {
            range[index] = {static_cast<int>(first + index), 0, 0};
        }
        if (poll(range.data(), count, 0) < 0) {
            break;
        }
        open = static_cast<size_t>(
            std::count_if(range.begin(), range.begin() + static_cast<ptrdiff_t>(count),
                          [](const pollfd& entry) { return (entry.revents & POLLNVAL) == 0; }));
        usage.used += open;
    }
    return usage;
}

#endif

void call_in_forked_children([[maybe_unused]] void (*function)()) {
#ifdef __GLIBC__
    pthread_atfork(nullptr, nullptr, function);
#endif
}

void trim_c_heap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace gcignore
