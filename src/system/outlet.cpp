#include "gcignore/system/outlet.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

namespace gcignore {
namespace {

std::error_code error_in_errno() {
    return {errno, std::generic_category()};
}

// Texts are short enough that only a full device takes a part of one.
std::error_code error_unless_whole(size_t written, std::string_view text) {
    return written == text.size() ? std::error_code() : std::make_error_code(std::errc::no_space_on_device);
}

}  // namespace

#ifdef _WIN32

namespace {

std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace

// The C library's _O_APPEND seeks and then writes, which lets another process in between.
std::error_code Outlet::open_file(const std::string& path) {
    close();
    HANDLE file =
        CreateFileA(path.c_str(), FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    handle_ = reinterpret_cast<intptr_t>(file);
    return file != INVALID_HANDLE_VALUE ? std::error_code() : last_windows_error();
}

std::error_code Outlet::create_private_file(const std::string& path) {
    close();
    HANDLE file =
        CreateFileA(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    handle_ = reinterpret_cast<intptr_t>(file);
    return file != INVALID_HANDLE_VALUE ? std::error_code() : last_windows_error();
}

void Outlet::open_stream(int number) {
    close();
    handle_ = number;
    is_stream_ = true;
}

// Windows cannot tell whether a write would wait.
std::error_code Outlet::write(std::string_view text, Patience /*patience*/) const {
    HANDLE target = is_stream_ ? GetStdHandle(handle_ == 1 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE)
                               : reinterpret_cast<HANDLE>(handle_);
    DWORD written = 0;
    return WriteFile(target, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0
               ? error_unless_whole(written, text)
               : last_windows_error();
}

void Outlet::close() {
    if (handle_ != -1 && !is_stream_) {
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
    }
    handle_ = -1;
    is_stream_ = false;
}

std::error_code Outlet::check_directory_of(const std::string& path) {
    constexpr int kWritable = 2;
    const std::string directory = path.substr(0, path.find_last_of("/\\") + 1) + ".";
    return _access(directory.c_str(), kWritable) == 0 ? std::error_code() : error_in_errno();
}

#else

namespace {

// A pipe without a reader raises the first, and a file at RLIMIT_FSIZE the second. Either would end the
// program, or reach a handler that is not meant for us.
constexpr std::array<int, 2> kWriteSignals = {SIGPIPE, SIGXFSZ};

std::error_code write_without_signal(int descriptor, std::string_view text) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : kWriteSignals) {
        sigaddset(&signals, signal);
    }
    sigset_t mask;
    sigset_t pending_before;
    pthread_sigmask(SIG_BLOCK, &signals, &mask);
    sigpending(&pending_before);

    ssize_t written = 0;
    do {
        written = ::write(descriptor, text.data(), text.size());
    } while (written < 0 && errno == EINTR);
    const std::error_code error =
        written < 0 ? error_in_errno() : error_unless_whole(static_cast<size_t>(written), text);

    sigset_t pending;
    sigpending(&pending);
    for (int signal : kWriteSignals) {
        if (error && sigismember(&pending, signal) == 1 && sigismember(&pending_before, signal) == 0) {
            sigemptyset(&signals);
            sigaddset(&signals, signal);
            sigwait(&signals, &signal);
        }
    }
    pthread_sigmask(SIG_SETMASK, &mask, nullptr);
    return error;
}

}  // namespace

// Without O_NONBLOCK, opening a named pipe would wait for a reader.
std::error_code Outlet::open_file(const std::string& path) {
    close();
    handle_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0666);
    return handle_ >= 0 ? std::error_code() : error_in_errno();
}

std::error_code Outlet::create_private_file(const std::string& path) {
    close();
    handle_ = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return handle_ >= 0 ? std::error_code() : error_in_errno();
}

void Outlet::open_stream(int number) {
    close();
    struct stat stream {};
    fstat(number, &stream);
    handle_ = number;
    is_stream_ = true;
    device_ = stream.st_dev;
    inode_ = stream.st_ino;
}

std::error_code Outlet::write(std::string_view text, Patience patience) const {
    const auto descriptor = static_cast<int>(handle_);
    struct stat stream {};
    if (fstat(descriptor, &stream) != 0) {
        return error_in_errno();
    }
    const bool is_same = static_cast<uint64_t>(stream.st_dev) == device_ && stream.st_ino == inode_;
    if (is_stream_ && !is_same && (fcntl(descriptor, F_GETFL) & O_APPEND) == 0) {
        return std::make_error_code(std::errc::bad_file_descriptor);
    }
    // A pipe that is ready has room for PIPE_BUF bytes, which is more than a line of the log.
    const size_t piece = patience == Patience::Waits || S_ISREG(stream.st_mode) ? text.size() : PIPE_BUF;
    // Waiting is not left to write(), since an event loop may have made the stream non-blocking.
    pollfd readiness{descriptor, POLLOUT, 0};
    std::error_code error;
    for (; !error && !text.empty(); text.remove_prefix(std::min(piece, text.size()))) {
        error = poll(&readiness, 1, patience == Patience::Waits ? -1 : 0) == 0
                    ? std::make_error_code(std::errc::operation_would_block)
                    : write_without_signal(descriptor, text.substr(0, piece));
    }
    return error;
}

void Outlet::close() {
    if (handle_ >= 0 && !is_stream_) {
        ::close(static_cast<int>(handle_));
    }
    handle_ = -1;
    is_stream_ = false;
}

std::error_code Outlet::check_directory_of(const std::string& path) {
    const std::string directory = path.substr(0, path.rfind('/') + 1) + ".";
    return access(directory.c_str(), W_OK) == 0 ? std::error_code() : error_in_errno();
}

#endif

}  // namespace gcignore
