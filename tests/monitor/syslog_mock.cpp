// Preloaded in place of the C library's syslog(), so that no message leaves the test. Prints each instead.
#include <cstdarg>
#include <cstdio>

namespace {

void print(int priority, const char* format, va_list arguments) {
    std::printf("<%d>", priority);
    std::vprintf(format, arguments);
    std::puts("");
    std::fflush(stdout);
}

}  // namespace

// NOLINTBEGIN: the names and signatures are the C library's.
extern "C" {

void openlog(const char*, int, int) {}

void syslog(int priority, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print(priority, format, arguments);
    va_end(arguments);
}

void __syslog_chk(int priority, int, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print(priority, format, arguments);
    va_end(arguments);
}
}
// NOLINTEND
