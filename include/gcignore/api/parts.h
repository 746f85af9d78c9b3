// All mutable state, one copy a thread. A fatal error is a longjmp past C++ destructors, so whatever outlives
// a call into PHP code lives in a part, and the parts of a request are made anew for the next.
#pragma once

#include "gcignore/report/monitor.h"
#include "gcignore/report/snapshot.h"
#include "gcignore/schedule/scheduler.h"
#include "gcignore/zend/polls.h"

namespace gcignore {

// What a thread keeps from one request to the next.
struct ThreadParts {
    Settings settings;
    std::optional<Container> container;
    // It points into the module's globals, where a profiler can wrap it to time our work at polls.
    void (**serve_poll)() = nullptr;
    Log::Change logged_state;
    TriggerFile::Watch trigger;
    bool warned_of_log = false;
    bool warned_of_report = false;
};

// Each part is handed only parts that stand before it here.
struct Parts {
    explicit Parts(ThreadParts& thread) : thread(thread) {}

    ThreadParts& thread;
    const Settings& settings = thread.settings;
    Allocator allocator;
    Padding padding;

    Admissions admissions{settings};
    Pins pins;
    Hider hider{admissions, pins};
    Reader reader{admissions};

    Census census{hider};
    BigArrays big_arrays{settings, reader, hider};
    Collector collector{hider, pins, big_arrays, padding};
    FullCollection full{reader, hider, collector};
    ExactCollections exact{reader, hider, pins, collector, full};
    Freezer freezer{settings, hider, big_arrays, full};

    Analyser analyser{settings, reader, hider, big_arrays, allocator};
    Statistics statistics;
    Channel log_channel{"gcignore.log", settings.log, allocator, thread.warned_of_log};
    Channel report_channel{"gcignore.report", settings.report, allocator, thread.warned_of_report};
    Log log{settings, hider, log_channel, thread.logged_state};
    Reporter reporter{settings, hider, analyser, report_channel};
    Snapshots snapshots{analyser};
    Alarm alarm{settings, reader, allocator, analyser, log};
    TriggerFile trigger{settings, reporter, snapshots, thread.trigger};
    Monitor monitor{settings, allocator, statistics, log, reporter, alarm, trigger};

    Machinery machinery{hider, pins, padding, census, big_arrays, collector, full, exact, freezer};
    Gauges gauges{settings, machinery, thread.container};
    Clocks clocks{settings, machinery, allocator, gauges};
    Scheduler scheduler{settings, machinery, allocator, gauges, clocks, monitor};

    // While analyze() and report() turn them into PHP's values.
    std::optional<Findings> findings;
    std::string report;
};

// For the entry points: PHP functions, settings and hooks.
inline Parts& enter() {
    Parts& parts = *this_thread<Parts>;
    parts.hider.put_back();
    return parts;
}

}  // namespace gcignore
