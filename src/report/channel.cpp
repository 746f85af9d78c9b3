#include "gcignore/report/channel.h"

#include <array>
#include <utility>

#include "gcignore/support/allocation.h"
#include "gcignore/support/text.h"
#include "gcignore/system/identity.h"

extern "C" {
#include <fopen_wrappers.h>
#include <php_syslog.h>
}

namespace gcignore {

using DestinationKind = Destination::Kind;

std::string Channel::path() const {
    return directory_ + destination_.path_for(process_id());
}

// A process that has nothing to say leaves no file of its own.
std::error_code Channel::open_file() {
    const std::string& name = destination_.name;
    std::array<char, MAXPATHLEN> directory{};
    // Not VCWD_GETCWD: a thread-safe PHP declares the function behind it without C linkage.
    if (!IS_ABSOLUTE_PATH(name.c_str(), name.size()) && expand_filepath(".", directory.data()) != nullptr) {
        directory_ = std::string(directory.data()) + DEFAULT_SLASH;
    }
    return destination_.names_process() ? Outlet::check_directory_of(path()) : outlet_.open_file(path());
}

void Channel::open() {
    std::error_code error;
    if (destination_.kind == DestinationKind::File) {
        error = std::make_error_code(std::errc::not_enough_memory);
        static_cast<void>(try_allocating([&] { error = open_file(); }));
    } else if (destination_.kind == DestinationKind::StandardOutput) {
        outlet_.open_stream(1);
    } else if (destination_.kind == DestinationKind::StandardError) {
        outlet_.open_stream(2);
    }
    is_open_ = destination_.kind != DestinationKind::None && !error;
    if (error) {
        warn(error);
    }
}

void Channel::close() {
    is_open_ = false;
    outlet_.close();
}

std::error_code Channel::write(const std::string& text, Outlet::Patience patience) {
    if (destination_.kind == DestinationKind::Syslog) {
        // php_syslog works on PHP's heap, and makes a message of each line.
        Allocator::lift_limit();
        php_syslog(LOG_INFO, "%.*s", static_cast<int>(trim(text).size()), trim(text).data());
        allocator_.restore_limit();
        return {};
    }
    // Opening the file for each text follows log rotation and fork(). The one that was opened at the start
    // serves a program that has given up its privileges, or has no descriptor to spare.
    if (destination_.kind == DestinationKind::File) {
        Outlet fresh;
        const std::error_code error = fresh.open_file(path());
        if (!error || destination_.names_process()) {
            return error ? error : fresh.write(text, patience);
        }
    }
    return outlet_.write(text, patience);
}

// No local may need a destructor, since a warning can end in a fatal error.
void Channel::warn(std::error_code error) {
    std::array<char, 256> cause{};
    if (!std::exchange(has_warned_, true) &&
        try_allocating([&] { error.message().copy(cause.data(), cause.size() - 1); })) {
        zend_error(E_CORE_WARNING, "%s: cannot write to \"%s\": %s", setting_, destination_.name.c_str(),
                   cause.data());
    }
}

}  // namespace gcignore
