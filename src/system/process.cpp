#include "gcignore/system/process.h"

#include <array>
#include <cstdlib>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <fcntl.h>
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
#endif

namespace gcignore {

#ifdef _WIN32

// GetThreadTimes advances in steps of 16 ms, which is longer than most pauses.
Seconds thread_cpu_time() {
    return now();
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
    // The file has the total, resident and shared pages, and more.
    const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    std::array<char, 128> text{};
    const bool is_read = read(file, text.data(), text.size() - 1) > 0;
    close(file);
    std::array<size_t, 3> pages{};
    char* next = text.data();
    for (size_t& count : pages) {
        count = is_read ? std::strtoul(next, &next, 10) : 0;
    }
    return (pages[1] - pages[2]) * static_cast<size_t>(sysconf(_SC_PAGESIZE));
#endif
}

// poll() tells which of a range of numbers are open without needing a descriptor itself. The lowest free
// number is always given out first, so the count stops at the first range with none open.
Usage descriptor_usage() {
    constexpr size_t kRange = 128;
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

void trim_c_heap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace gcignore
