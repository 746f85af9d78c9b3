#include "gcignore/support/destination.h"

#include "gcignore/support/text.h"

namespace gcignore {
namespace {

constexpr std::string_view kProcessMark = "%p";

// The ini parser turns "on" and "off" into "1" and "", and nobody means a file of that name. /dev/stderr
// cannot be opened where it is a socket, as under systemd.
Destination::Kind kind_named(std::string_view name) {
    using Kind = Destination::Kind;
    if (const std::optional<bool> on = parse_switch(name)) {
        return *on ? Kind::StandardError : Kind::None;
    }
    if (list_contains("stderr,php://stderr,/dev/stderr", name)) {
        return Kind::StandardError;
    }
    if (list_contains("stdout,php://stdout,/dev/stdout", name)) {
        return Kind::StandardOutput;
    }
    return list_contains("syslog", name) ? Kind::Syslog : Kind::File;
}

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

Destination parse_destination(std::string_view text) {
    text = trim(text);
    return {kind_named(text), std::string(text)};
}

}  // namespace gcignore
