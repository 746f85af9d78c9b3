#include "gcignore/report/log.h"

#include <cerrno>
#include <cmath>

#include "gcignore/report/json.h"
#include "gcignore/report/statistics.h"
#include "gcignore/support/allocation.h"
#include "gcignore/system/identity.h"

namespace gcignore {

template <typename Describe>
void Log::write(const char* event, Describe describe) {
    if (!channel_.is_open()) {
        return;
    }
    const int errno_before = errno;
    bool is_written = false;
    static_cast<void>(try_allocating([&] {
        JsonLine line;
        line.text("time", timestamp()).count("pid", process_id()).count("thread", thread_id());
        describe(line.text("event", event));
        line.count("memory", zend_memory_usage(false)).count("frozen", hider_.count_up_to(Hiding::Frozen));
        is_written = !channel_.write(line.finish(), Outlet::Patience::GivesUp);
    }));
    lost_ += is_written ? 0 : 1;
    errno = errno_before;
}

// A busy machine makes any pause long, and a program may make the same long pause all the time. So a line is
// followed by another only after a while, or for a pause that has worked twice as long.
void Log::long_pause(const Pause& pause, Seconds budget) {
    constexpr Seconds kQuietTime = 60;
    const Seconds time = now();
    if (time < last_long_.logged_at + kQuietTime &&
        pause.cpu_time <= 2 * std::max(budget, last_long_.cpu_time)) {
        ++last_long_.left_out;
        return;
    }
    write("pause", [&](JsonLine& line) {
        line.text("kind", kPauseKindNames[static_cast<size_t>(pause.kind)]).seconds("seconds", pause.length);
        line.seconds("cpu_seconds", pause.cpu_time).seconds("budget", budget).count("freed", pause.freed);
        line.count("left_out", last_long_.left_out);
    });
    last_long_ = {time, pause.cpu_time, 0};
}

void Log::paused(const Pause& pause) {
    if (const Seconds budget = std::max(settings_.pause, pause.granted); pause.length > 2 * budget) {
        long_pause(pause, budget);
    }
    if (pause.kind == Pause::Kind::Full) {
        slices_.add(pause.length, pause.freed);
    }
    if (pause.completed) {
        write("full", [&](JsonLine& line) {
            line.text("reason", kReasonNames[static_cast<size_t>(*pause.completed)]);
            line.seconds("seconds", slices_.time).count("pauses", slices_.runs);
            line.seconds("longest_pause", slices_.longest_pause).count("freed", slices_.freed);
        });
        slices_ = {};
    }
}

void Log::state_changed(State state, const char* reason) {
    // Leaving the engaged state cancels a round.
    slices_ = state == State::Engaged ? slices_ : Totals();
    if (state == last_.state && reason == last_.reason) {
        return;
    }
    last_ = {state, reason};
    write("state", [&](JsonLine& line) {
        line.text("state", kStateNames[static_cast<size_t>(state)]).text("reason", reason);
    });
}

void Log::growing(const Growth& growth) {
    write("growing", [&](JsonLine& line) {
        line.text("path", growth.path).count("bytes", growth.bytes);
        line.count("bytes_per_second", static_cast<uint64_t>(std::ceil(growth.bytes_per_second)));
        if (growth.seconds_to_limit) {
            line.seconds("seconds_to_limit", *growth.seconds_to_limit);
        }
    });
}

void Log::exhausted(const std::optional<Findings>& heap) {
    // More might not fit into one write to a pipe.
    constexpr size_t kHolders = 3;
    write("exhausted", [&](JsonLine& line) {
        line.count("limit", Allocator::limit());
        std::vector<JsonLine> holders;
        for (size_t index = 0; heap && index < std::min(heap->holders.size(), kHolders); ++index) {
            const Findings::Holder& holder = heap->holders[index];
            holders.emplace_back()
                .text("path", holder.path)
                .count("bytes", holder.bytes)
                .count("count", holder.count);
        }
        line.list("holders", holders);
        if (heap) {
            const Findings::Memory& uses = heap->uses;
            line.count("live", uses.live).count("garbage", uses.garbage).count("code", uses.code);
            line.count("unused", uses.unused).count("native", uses.native).count("other", uses.other);
        }
    });
}

}  // namespace gcignore
