// A file or a standard stream to append to. Each text goes out in one system call, so that those of several
// processes and threads do not mix, and a failure raises no signal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

namespace gcignore {

class Outlet {
public:
    // Whether to wait for a reader that has fallen behind, or to fail.
    enum class Patience : uint8_t { Waits, GivesUp };

    Outlet() = default;
    Outlet(const Outlet&) = delete;
    Outlet& operator=(const Outlet&) = delete;
    ~Outlet() { close(); }

    // Creates the file if need be.
    std::error_code open_file(const std::string& path);

    // Fails if there is one. Only its owner can read it, except on Windows, where its folder decides.
    std::error_code create_private_file(const std::string& path);

    // 1 or 2. If the program closes it, the next file or socket gets that number, and must not get our text.
    // So write() accepts only the same stream, or a file that was opened for appending in its place.
    void open_stream(int number);

    [[nodiscard]] std::error_code write(std::string_view text, Patience patience) const;
    void close();

    // Whether a file could be made at `path`, without making it. Throws std::bad_alloc.
    static std::error_code check_directory_of(const std::string& path);

private:
    // A descriptor, or a HANDLE.
    intptr_t handle_ = -1;
    bool is_stream_ = false;
    [[maybe_unused]] uint64_t device_ = 0;
    [[maybe_unused]] uint64_t inode_ = 0;
};

}  // namespace gcignore
