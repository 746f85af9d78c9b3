// Takes the record of each pause, and each change of state, to all that want it.
#pragma once

#include "gcignore/report/log.h"
#include "gcignore/report/reporting.h"

namespace gcignore {

class Monitor final : public Observer {
public:
    Monitor(Statistics& statistics, Log& log, Reporter& reporter)
        : statistics_(statistics), log_(log), reporter_(reporter) {}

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

private:
    Statistics& statistics_;
    Log& log_;
    Reporter& reporter_;
    const char* reason_ = "gcignore.auto is off";
};

}  // namespace gcignore
