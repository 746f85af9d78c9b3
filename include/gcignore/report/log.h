// gcignore.log: a line of JSON for each event. See docs/monitoring.md.
#pragma once

#include <array>

#include "gcignore/analysis/findings.h"
#include "gcignore/hiding/hider.h"
#include "gcignore/report/channel.h"
#include "gcignore/report/growth.h"
#include "gcignore/schedule/observer.h"

namespace gcignore {

// By State.
constexpr std::array<const char*, 3> kStateNames = {"off", "watching", "engaged"};

// It may be called in the middle of an opcode, so it raises no error of any kind.
class Log {
public:
    struct Change {
        State state = State::Off;
        std::string_view reason;
    };

    // `last` outlives the request: a server would otherwise log the same state as each one begins.
    Log(const Settings& settings, const Hider& hider, Channel& channel, Change& last)
        : settings_(settings), hider_(hider), channel_(channel), last_(last) {}

    void paused(const Pause& pause);
    void state_changed(State state, const char* reason);
    void growing(const Growth& growth);
    // `heap` is empty if it could not be read.
    void exhausted(const std::optional<Findings>& heap);

    [[nodiscard]] bool is_open() const { return channel_.is_open(); }

    // The lines that could not be written.
    [[nodiscard]] size_t lost() const { return lost_; }

private:
    struct LongPause {
        Seconds logged_at = -kForever;
        Seconds cpu_time = 0;
        // The long pauses since then.
        size_t left_out = 0;
    };

    void long_pause(const Pause& pause, Seconds budget);
    template <typename Describe>
    void write(const char* event, Describe describe);

    const Settings& settings_;
    const Hider& hider_;
    Channel& channel_;
    Change& last_;
    // The pauses of the full collection that is under way.
    Totals slices_;
    LongPause last_long_;
    size_t lost_ = 0;
};

}  // namespace gcignore
