// Where gcignore.log or gcignore.report sends its text.
#pragma once

#include <cstdint>
#include <string>

namespace gcignore {

struct Destination {
    enum class Kind : uint8_t { None, StandardError, StandardOutput, Syslog, File };

    // Whether each process has a file of its own.
    [[nodiscard]] bool names_process() const;

    // `name` with the number in place of each "%p". Throws std::bad_alloc.
    [[nodiscard]] std::string path_for(uint64_t process) const;

    Kind kind = Kind::None;
    // As the user wrote it.
    std::string name;
};

}  // namespace gcignore
