// Takes the record of each pause, and each change of state, to all that want it.
#pragma once

#include "gcignore/report/alarm.h"
#include "gcignore/report/log.h"
#include "gcignore/report/reporting.h"
#include "gcignore/report/trigger_file.h"

namespace gcignore {

class Monitor final : public Observer {
public:
    Monitor(const Settings& settings, Allocator& allocator, Statistics& statistics, Log& log,
            Reporter& reporter, Alarm& alarm, TriggerFile& trigger)
        : settings_(settings),
          allocator_(allocator),
          statistics_(statistics),
          log_(log),
          reporter_(reporter),
          alarm_(alarm),
          trigger_(trigger) {}

    // Why automatic mode is in its present state.
    [[nodiscard]] const char* reason() const { return reason_; }

    void paused(const Pause& pause) override {
        statistics_.add(pause);
        log_.paused(pause);
        reporter_.paused(pause);
        notice_slow_call(pause);
    }

    void state_changed(State state, const char* reason) override {
        state_ = state;
        reason_ = state != State::Off && slow_calls_ >= kSlowCalls && settings_.explicit_full ? kAdviceOnCalls
                                                                                              : reason;
        log_.state_changed(state, reason_);
    }

    bool wants_sample() override { return reporter_.wants_sample(); }
    void sample() override { reporter_.sample(); }

    bool wants_time() override { return trigger_.is_due() || (state_ != State::Off && alarm_.is_due()); }
    void use_time() override;

    // Counts the pause of an analysis, a report or a snapshot that someone has asked for.
    void heap_was_read(Seconds length);

    // For the error at memory_limit, before the engine has acted on it; perhaps inside the allocation that
    // has failed. Reads the heap if anyone will be told. Runs no PHP code.
    void exhausted();

private:
    // A program may well call once or twice as it boots.
    static constexpr int kSlowCalls = 3;
    static constexpr const char* kAdviceOnCalls =
        "the program's own calls of gc_collect_cycles() make long pauses; gcignore.explicit_full=0 shortens "
        "them";

    void notice_slow_call(const Pause& pause) {
        const bool is_slow =
            pause.is_called && settings_.explicit_full && state_ != State::Off &&
            pause.cpu_time > 2 * settings_.pause + kSlowScanTime * static_cast<double>(pause.freed);
        if (is_slow && slow_calls_ < kSlowCalls && ++slow_calls_ == kSlowCalls) {
            state_changed(state_, reason_);
        }
    }

    const Settings& settings_;
    Allocator& allocator_;
    Statistics& statistics_;
    Log& log_;
    Reporter& reporter_;
    Alarm& alarm_;
    TriggerFile& trigger_;
    const char* reason_ = "gcignore.auto is off";
    State state_ = State::Off;
    int slow_calls_ = 0;
    bool is_exhausted_ = false;
    // Not a local, since logging may end in a fatal error.
    std::string last_words_;
};

}  // namespace gcignore
