// Takes the record of each pause, and each change of state, to all that want it.
#pragma once

#include "gcignore/report/log.h"
#include "gcignore/report/reporting.h"

namespace gcignore {

class Monitor final : public Observer {
public:
    Monitor(const Settings& settings, Allocator& allocator, Statistics& statistics, Log& log,
            Reporter& reporter)
        : settings_(settings),
          allocator_(allocator),
          statistics_(statistics),
          log_(log),
          reporter_(reporter) {}

    // Why automatic mode is in its present state.
    [[nodiscard]] const char* reason() const { return reason_; }

    void paused(const Pause& pause) override {
        statistics_.add(pause);
        log_.paused(pause);
        reporter_.paused(pause);
    }

    void state_changed(State state, const char* reason) override {
        reason_ = reason;
        log_.state_changed(state, reason);
    }

    bool wants_sample() override { return reporter_.wants_sample(); }
    void sample() override { reporter_.sample(); }

    // Counts the pause of an analysis, a report or a snapshot that someone has asked for.
    void heap_was_read(Seconds length);

    // For the error at memory_limit, before the engine has acted on it; perhaps inside the allocation that
    // has failed. Reads the heap if anyone will be told. Runs no PHP code.
    void exhausted();

private:
    const Settings& settings_;
    Allocator& allocator_;
    Statistics& statistics_;
    Log& log_;
    Reporter& reporter_;
    const char* reason_ = "gcignore.auto is off";
    bool is_exhausted_ = false;
    // Not a local, since logging may end in a fatal error.
    std::string last_words_;
};

}  // namespace gcignore
