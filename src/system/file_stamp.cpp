#include "gcignore/system/file_stamp.h"

#include <sys/stat.h>

#include <cerrno>

namespace gcignore {

// By the time of the last change of status, which moves even if the toucher sets the same whole second again.
FileStamp stamp_of_file(const char* path) {
    const int errno_before = errno;
    struct stat status {};
    const bool exists = stat(path, &status) == 0;
    errno = errno_before;
    if (!exists) {
        return kNoFile;
    }
#if defined(_WIN32)
    return {1, status.st_mtime, status.st_size};
#elif defined(__APPLE__)
    return {static_cast<int64_t>(status.st_ino), status.st_ctimespec.tv_sec, status.st_ctimespec.tv_nsec};
#else
    return {static_cast<int64_t>(status.st_ino), status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
#endif
}

}  // namespace gcignore
