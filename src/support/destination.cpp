#include "gcignore/support/destination.h"

#include <string_view>

namespace gcignore {
namespace {

constexpr std::string_view kProcessMark = "%p";

}  // namespace

bool Destination::names_process() const {
    return name.find(kProcessMark) != std::string::npos;
}

std::string Destination::path_for(uint64_t process) const {
    std::string path = name;
    for (size_t at = 0; (at = path.find(kProcessMark, at)) != std::string::npos;) {
        path.replace(at, kProcessMark.size(), std::to_string(process));
    }
    return path;
}

}  // namespace gcignore
