#include "gcignore/report/trigger_file.h"

#include <array>

#include "gcignore/support/allocation.h"
#include "gcignore/system/identity.h"
#include "gcignore/zend/polls.h"
#include "gcignore/zend/text.h"

extern "C" {
#include <fopen_wrappers.h>
}

namespace gcignore {
namespace {

constexpr Seconds kBetweenLooks = 0.25;

std::string absolute_path_of(const Destination& setting) {
    std::array<char, MAXPATHLEN> path{};
    if (setting.kind != Destination::Kind::File) {
        return "";
    }
    const char* expanded =
        expand_filepath_with_mode(setting.name.c_str(), path.data(), nullptr, 0, CWD_EXPAND);
    return expanded != nullptr ? expanded : setting.name;
}

}  // namespace

void TriggerFile::begin_request() {
    if (settings_.trigger.kind != Destination::Kind::File) {
        return;
    }
    static_cast<void>(try_allocating([&] {
        snapshot_ = {settings_.snapshot.kind, absolute_path_of(settings_.snapshot)};
        path_ = absolute_path_of(settings_.trigger);
    }));
    wrap_frequent_functions();
    poll_after(1);
    if (!watch_.answered) {
        forget_touches();
    }
}

void TriggerFile::forget_touches() {
    if (is_set()) {
        watch_.answered = stamp_of_file(path_.c_str());
        is_touched_ = false;
    }
}

bool TriggerFile::is_touched() {
    const Seconds time = settings_.time();
    if (!is_touched_ && time >= watch_.next_look) {
        watch_.next_look = time + kBetweenLooks;
        const FileStamp stamp = stamp_of_file(path_.c_str());
        is_touched_ = stamp != kNoFile && stamp != watch_.answered;
    }
    return is_touched_;
}

// Returns a line for the report.
std::string TriggerFile::write_snapshot() {
    if (snapshot_.kind != Destination::Kind::File) {
        return "";
    }
    const std::string path = snapshot_.path_for(process_id());
    const std::error_code error = snapshots_.write(path.c_str());
    return error ? "Cannot write a snapshot to \"" + printable(path) + "\": " + error.message() + "\n"
                 : "Snapshot: " + printable(path) + "\n";
}

void TriggerFile::answer() {
    forget_touches();
    static_cast<void>(try_allocating([&] {
        const std::string report = reporter_.report_now();
        reporter_.send(report + write_snapshot());
    }));
}

}  // namespace gcignore
