#include "gcignore/system/private_file.h"

#include <chrono>
#include <cstdio>
#include <filesystem>

#include "gcignore/system/identity.h"

namespace gcignore {

PrivateFile::PrivateFile(std::string path) : path_(std::move(path)) {
    std::error_code unknown;
    const std::filesystem::file_status status = std::filesystem::symlink_status(path_, unknown);
    if (exists(status) && !is_regular_file(status)) {
        error_ =
            std::make_error_code(is_directory(status) ? std::errc::is_a_directory : std::errc::file_exists);
        return;
    }
    const auto moment = std::chrono::steady_clock::now().time_since_epoch().count();
    std::string draft = path_ + "." + std::to_string(thread_id()) + "-" + std::to_string(moment) + ".part";
    error_ = outlet_.create_private_file(draft);
    if (!error_) {
        draft_ = std::move(draft);
    }
}

PrivateFile::~PrivateFile() {
    outlet_.close();
    if (!draft_.empty()) {
        static_cast<void>(std::remove(draft_.c_str()));
    }
}

void PrivateFile::flush() {
    if (!error_) {
        error_ = outlet_.write(buffer_, Outlet::Patience::Waits);
    }
    buffer_.clear();
}

std::error_code PrivateFile::finish() {
    flush();
    outlet_.close();
    if (!error_) {
        std::filesystem::rename(draft_, path_, error_);
    }
    if (!error_) {
        draft_.clear();
    }
    return error_;
}

}  // namespace gcignore
