#include "gcignore/report/monitor.h"

#include <cerrno>
#include <utility>

#include "gcignore/report/causes.h"
#include "gcignore/support/allocation.h"

namespace gcignore {

// The report is about the collector, and leaves this time out.
void Monitor::heap_was_read(Seconds length) {
    Pause pause;
    pause.did(Pause::Kind::Upkeep);
    pause.length = length;
    statistics_.add(pause);
    reporter_.leave_out(length);
}

void Monitor::use_time() {
    const int errno_before = errno;
    const Seconds start = now();
    if (trigger_.is_due()) {
        trigger_.answer();
    } else if (state_ != State::Off && log_.is_open()) {
        alarm_.work();
    }
    heap_was_read(now() - start);
    errno = errno_before;
}

void Monitor::exhausted() {
    if (std::exchange(is_exhausted_, true)) {
        return;
    }
    // Allocator::exhaust() lifts the limit for all that the engine does about the error.
    const bool was_lifted = Allocator::is_lifted();
    const bool tells_error_log = settings_.automatic && PG(log_errors);
    const bool tells_log = settings_.automatic && log_.is_open();
    const std::optional<Findings>& heap = reporter_.read_at_limit(tells_error_log || tells_log);
    if (tells_log) {
        log_.exhausted(heap);
    }
    if (tells_error_log && heap && try_allocating([&] { last_words_ = summary_at_limit(*heap); })) {
        // php_log_err works on PHP's heap.
        Allocator::lift_limit();
        php_log_err(last_words_.c_str());
        allocator_.restore_limit();
    }
    if (was_lifted) {
        Allocator::lift_limit();
    }
}

}  // namespace gcignore
