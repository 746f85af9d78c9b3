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
    Reporter(const Settings& settings, const Hider& hider, Analyser& analyser, Channel& channel)
        : settings_(settings), hider_(hider), analyser_(analyser), channel_(channel) {}

    void begin_request();
    void end_request();

    // At a safe point. Throws std::bad_alloc.
    std::string report_now();

    // To gcignore.report, or else to standard error. Raises no error. Throws std::bad_alloc.
    void send(const std::string& report);

    [[nodiscard]] bool wants_sample() const;
    void sample();
    void paused(const Pause& pause);

    // Time that is no part of the run, like that of samples.
    void leave_out(Seconds time) { reading_time_ += time; }

    // At the error, while the locals are still there. Reads the heap for the report, or if `is_wanted`.
    const std::optional<Findings>& read_at_limit(bool is_wanted);

private:
    [[nodiscard]] bool heap_is_readable() const;
    [[nodiscard]] bool needs_heap_at_exit(const Run& run) const;
    std::optional<Findings> read_heap(const Inquiry& inquiry);
    Run describe_run(Run::Moment moment);

    const Settings& settings_;
    const Hider& hider_;
    Analyser& analyser_;
    Channel& channel_;
    Seconds start_ = 0;
    Seconds last_collection_ = 0;
    Seconds reading_time_ = 0;
    // Of the collector's pauses alone.
    Statistics statistics_;
    // What was in use when a sample last looked for the holders.
    size_t memory_at_holders_ = 0;
    bool has_died_at_limit_ = false;
    std::optional<Findings> heap_at_limit_;
    Profile profile_;
};

}  // namespace gcignore
