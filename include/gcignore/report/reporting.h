// Samples the heap for gcignore.report, and makes the report at the request's end or when the script asks.
#pragma once

#include "gcignore/analysis/analysis.h"
#include "gcignore/report/channel.h"
#include "gcignore/report/profile.h"
#include "gcignore/report/run.h"
#include "gcignore/report/statistics.h"

namespace gcignore {

class Reporter {
public:
    Reporter(const Settings& settings, const Hider& hider, Analyser& analyser, const Statistics& statistics,
             Channel& channel)
        : settings_(settings),
          hider_(hider),
          analyser_(analyser),
          statistics_(statistics),
          channel_(channel) {}

    void begin_request();
    void end_request();

    // At a safe point. Throws std::bad_alloc.
    std::string report_now();

    [[nodiscard]] bool wants_sample() const;
    void sample();
    void paused(const Pause& pause);

private:
    [[nodiscard]] bool heap_is_readable() const;
    [[nodiscard]] bool needs_heap_at_exit(const Run& run) const;
    Run describe_run(Run::Moment moment);

    const Settings& settings_;
    const Hider& hider_;
    Analyser& analyser_;
    const Statistics& statistics_;
    Channel& channel_;
    Seconds start_ = 0;
    Seconds last_collection_ = 0;
    // In report(). Like that of samples, it is no part of the run.
    Seconds reporting_time_ = 0;
    Profile profile_;
};

}  // namespace gcignore
