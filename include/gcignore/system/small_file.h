#pragma once

#include <array>
#include <cstdio>

namespace gcignore {

// The start of a file of the kernel's, as text. Empty if it cannot be read.
class SmallFile {
public:
    explicit SmallFile([[maybe_unused]] const char* path) {
#ifdef __linux__
        if (std::FILE* file = std::fopen(path, "re")) {
            static_cast<void>(std::setvbuf(file, nullptr, _IONBF, 0));
            text_[std::fread(text_.data(), 1, text_.size() - 1, file)] = '\0';
            static_cast<void>(std::fclose(file));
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
