// gcignore.report: watches a request's collections and writes the report at its end.
#pragma once

#include <cstdio>

#include "gcignore/core/profile.h"
#include "gcignore/inspect/analysis.h"

namespace gcignore {

class Reporter {
public:
    Reporter(const Settings& settings, const Hider& hider, Analyser& analyser, bool& has_warned)
        : settings_(settings), hider_(hider), analyser_(analyser), has_warned_(has_warned) {}

    // Opens the destination now, so that a wrong path is known before a long run and not after it.
    void begin_request();
    void end_request();

    [[nodiscard]] bool wants_sample() const;
    void sample();
    void paused(const Pause& pause);

private:
    void warn_unwritable(int error);
    [[nodiscard]] bool heap_is_readable() const;
    std::optional<std::vector<Findings::Leak>> leaks_at_exit();

    const Settings& settings_;
    const Hider& hider_;
    Analyser& analyser_;
    bool& has_warned_;
    std::FILE* destination_ = nullptr;
    Seconds start_ = 0;
    Profile profile_;
};

}  // namespace gcignore
