#include <array>

#include "gcignore/api/parts.h"

extern "C" {
#include <fopen_wrappers.h>
#include <ext/spl/spl_exceptions.h>
}

namespace {

// No local may need a destructor, since making an exception can end in a fatal error.
void throw_failure(const char* path, const char* cause) {
    zend_throw_exception_ex(spl_ce_RuntimeException, 0, "Cannot write a snapshot to \"%s\": %s", path, cause);
}

void throw_failure(const char* path, std::error_code error) {
    std::array<char, 256> cause{};
    if (error == std::errc::file_exists) {
        throw_failure(path, "something other than a regular file is there");
    } else if (gcignore::try_allocating([&] { error.message().copy(cause.data(), cause.size() - 1); })) {
        throw_failure(path, cause.data());
    } else {
        throw_failure(path, "out of memory");
    }
}

}  // namespace

ZEND_FUNCTION(GcIgnore_write_snapshot) {
    char* path = nullptr;
    size_t length = 0;
    ZEND_PARSE_PARAMETERS_START(1, 1)
    Z_PARAM_PATH(path, length)
    ZEND_PARSE_PARAMETERS_END();

    if (length == 0) {
        zend_argument_value_error(1, "must not be empty");
        return;
    }
    if (std::string_view(path, length).find("://") != std::string_view::npos) {
        zend_argument_value_error(1, "must be the path of a file, not a URL");
        return;
    }
    gcignore::Parts& parts = gcignore::enter();
    if (parts.hider.collecting()) {
        zend_throw_error(nullptr, "Cannot write a snapshot during a collection");
        return;
    }
    // This leaves links as they are, so that the file is written at the path that was checked.
    std::array<char, MAXPATHLEN> absolute{};
    if (expand_filepath_with_mode(path, absolute.data(), nullptr, 0, CWD_EXPAND) == nullptr) {
        throw_failure(path, std::make_error_code(std::errc::filename_too_long));
        return;
    }
    if (php_check_open_basedir_ex(absolute.data(), 0) != 0) {
        throw_failure(path, "open_basedir does not allow it");
        return;
    }
    const gcignore::Seconds start = gcignore::now();
    const std::error_code error = parts.snapshots.write(absolute.data());
    parts.monitor.heap_was_read(gcignore::now() - start);
    if (error) {
        throw_failure(path, error);
    }
}
