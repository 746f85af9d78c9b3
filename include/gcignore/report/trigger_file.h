// gcignore.trigger: when that file is touched, the process writes its report, and any gcignore.snapshot.
#pragma once

#include "gcignore/report/reporting.h"
#include "gcignore/report/snapshot.h"
#include "gcignore/system/file_stamp.h"

namespace gcignore {

class TriggerFile {
public:
    // It outlasts the request, so that a touch between two requests is answered in the second.
    struct Watch {
        std::optional<FileStamp> answered;
        Seconds next_look = -kForever;
    };

    TriggerFile(const Settings& settings, Reporter& reporter, Snapshots& snapshots, Watch& watch)
        : settings_(settings), reporter_(reporter), snapshots_(snapshots), watch_(watch) {}

    void begin_request();
    [[nodiscard]] bool is_set() const { return !path_.empty(); }

    // For the child of a fork, whose parent may not have looked for a long time.
    void forget_touches();

    // Anywhere. If so, answer() is to follow at a safe point.
    bool is_due() { return is_set() && is_touched(); }

    // Runs no PHP code.
    void answer();

private:
    bool is_touched();
    std::string write_snapshot();

    const Settings& settings_;
    Reporter& reporter_;
    Snapshots& snapshots_;
    Watch& watch_;
    // Both are absolute.
    std::string path_;
    Destination snapshot_;
    bool is_touched_ = false;
};

}  // namespace gcignore
