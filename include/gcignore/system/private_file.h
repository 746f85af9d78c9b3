// A file that only its owner can read, and that gets its name only when it is whole. Until then it lies
// beside its place under another. All of it throws std::bad_alloc.
#pragma once

#include "gcignore/system/outlet.h"

namespace gcignore {

class PrivateFile {
public:
    // Whatever is at `path` already must be a regular file: a link or a device is not replaced.
    explicit PrivateFile(std::string path);
    PrivateFile(const PrivateFile&) = delete;
    PrivateFile& operator=(const PrivateFile&) = delete;
    ~PrivateFile();

    // Does nothing after a failure.
    void append(std::string_view text) {
        buffer_ += text;
        if (buffer_.size() >= kBufferSize) {
            flush();
        }
    }

    // The first failure.
    [[nodiscard]] const std::error_code& error() const { return error_; }

    std::error_code finish();

private:
    static constexpr size_t kBufferSize = size_t{256} << 10U;

    void flush();

    std::string path_;
    // Empty unless this file exists.
    std::string draft_;
    Outlet outlet_;
    std::string buffer_;
    std::error_code error_;
};

}  // namespace gcignore
