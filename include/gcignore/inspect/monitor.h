// Takes the record of each pause to all that want it.
#pragma once

#include "gcignore/core/statistics.h"
#include "gcignore/inspect/reporting.h"
#include "gcignore/schedule/observer.h"

namespace gcignore {

class Monitor final : public Observer {
public:
    explicit Monitor(Reporter& reporter) : reporter_(reporter) {}

    [[nodiscard]] const Statistics& statistics() const { return statistics_; }

    void paused(const Pause& pause) override {
        statistics_.add(pause);
        reporter_.paused(pause);
    }

    void state_changed(State /*state*/, const char* /*reason*/) override {}
    bool wants_sample() override { return reporter_.wants_sample(); }
    void sample() override { reporter_.sample(); }

private:
    Reporter& reporter_;
    Statistics statistics_;
};

}  // namespace gcignore
