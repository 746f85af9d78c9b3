#include "gcignore/system/container.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "gcignore/system/small_file.h"

namespace gcignore {
namespace {

// Version 2 writes "max" for no limit, and version 1 a number near 2^63.
std::optional<size_t> bytes_in(const std::string& path) {
    constexpr unsigned long long kNoLimit = std::min<unsigned long long>(SIZE_MAX, 1ULL << 60U);
    const SmallFile file(path.c_str());
    char* end = nullptr;
    const unsigned long long bytes = std::strtoull(file.text(), &end, 10);
    return end != file.text() && bytes < kNoLimit ? std::optional(static_cast<size_t>(bytes)) : std::nullopt;
}

size_t statistic(const SmallFile& file, const char* prefix, const char* name) {
    std::array<char, 32> label{};
    const int length = std::snprintf(label.data(), label.size(), "\n%s%s ", prefix, name);
    const char* found = std::strstr(file.text(), label.data());
    return found != nullptr ? static_cast<size_t>(std::strtoull(found + length, nullptr, 10)) : 0;
}

}  // namespace

// Each line is "number:controllers:path". Version 2 names no controllers.
Container::Container(const std::string& root) {
    const std::string mounts = root + "/sys/fs/cgroup/";
    const SmallFile file((root + "/proc/self/cgroup").c_str());
    for (std::string_view rest = file.text(); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const size_t first = line.find(':');
        const size_t second = first == std::string_view::npos ? first : line.find(':', first + 1);
        if (second == std::string_view::npos) {
            continue;
        }
        const std::string controllers(line.substr(first + 1, second - first - 1));
        if (controllers.empty() || ("," + controllers + ",").find(",memory,") != std::string::npos) {
            add_groups(mounts + controllers, std::string(line.substr(second + 1)), controllers.empty());
        }
    }
}

// A limit may be on any group above the process. In a container only the last of them may be mounted.
void Container::add_groups(const std::string& mount, std::string path, bool is_version_2) {
    for (path = path == "/" ? "" : path;; path.resize(std::min(path.rfind('/'), path.size() - 1))) {
        const std::string folder = mount + path + "/memory.";
        Group group{folder + (is_version_2 ? "max" : "limit_in_bytes"),
                    folder + (is_version_2 ? "current" : "usage_in_bytes"), folder + "stat",
                    is_version_2 ? "" : "total_"};
        if (bytes_in(group.limit)) {
            groups_.push_back(std::move(group));
        }
        if (path.empty()) {
            return;
        }
    }
}

std::optional<size_t> Container::room(size_t resident) const {
    std::optional<size_t> least;
    for (const Group& group : groups_) {
        const std::optional<size_t> limit = bytes_in(group.limit);
        if (!limit) {
            continue;
        }
        size_t used = bytes_in(group.usage).value_or(0);
        // The statistics take the kernel ten times as long, and matter only near the limit.
        if (used > *limit / 2) {
            const SmallFile file(group.statistics.c_str());
            for (const char* cache : {"inactive_file", "active_file", "slab_reclaimable"}) {
                used -= std::min(used, statistic(file, group.prefix, cache));
            }
        }
        const size_t room = *limit - std::min(*limit, std::max(used, resident));
        least = std::min(least.value_or(room), room);
    }
    return least;
}

}  // namespace gcignore
