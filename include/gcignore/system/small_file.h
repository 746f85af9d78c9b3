#pragma once

#include <algorithm>
#include <array>

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace gcignore {

// The start of a file of the kernel's, as text. Empty if it cannot be read.
class SmallFile {
public:
    explicit SmallFile([[maybe_unused]] const char* path) {
#ifdef __linux__
        if (const int file = open(path, O_RDONLY | O_CLOEXEC); file >= 0) {
            text_[static_cast<size_t>(std::max<ssize_t>(read(file, text_.data(), text_.size() - 1), 0))] =
                '\0';
            close(file);
        }
#endif
    }

    [[nodiscard]] const char* text() const {
        return text_.data();
    }

private:
    std::array<char, 2048> text_{};
};

}  // namespace gcignore
