// The memory limit of the control group that the process runs in, of version 1 or 2.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gcignore {

class Container {
public:
    // `root` stands before /proc and /sys. Throws std::bad_alloc.
    explicit Container(const std::string& root = "");

    // How many more bytes the tightest of the groups around the process can take, if any has a limit. The
    // kernel's caches count as free, since it gives them up first. `resident` is the process's own use.
    [[nodiscard]] std::optional<size_t> room(size_t resident) const;

private:
    struct Group {
        // Paths.
        std::string limit;
        std::string usage;
        std::string statistics;
        // What stands before the names of the statistics that include the groups below.
        const char* prefix;
    };

    void add_groups(const std::string& mount, std::string path, bool is_version_2);

    std::vector<Group> groups_;
};

}  // namespace gcignore
