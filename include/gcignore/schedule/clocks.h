// What brings automatic mode to a safe point, other than the root buffer: a timer, the allocator's new
// chunks, and new descriptors. Each only raises an interrupt.
#pragma once

#include "gcignore/schedule/gauges.h"
#include "gcignore/system/timer.h"
#include "gcignore/zend/allocator.h"

namespace gcignore {

class Clocks {
public:
    Clocks(const Settings& settings, Interrupts& interrupts, Allocator& allocator, Timer& timer,
           Gauges& gauges)
        : settings_(settings),
          interrupts_(interrupts),
          allocator_(allocator),
          timer_(timer),
          gauges_(gauges) {}

    // Process-wide, as the module starts.
    static void wrap_functions();

    void start();
    void stop();

    // Whether the timer can be relied on. If not, PHP's own threshold must go on serving.
    [[nodiscard]] bool has_timer() const {
        return is_running_ && interrupts_.can_ring() && !timer_.was_refused();
    }

    void wake_in(Seconds delay);

    // So many may be opened after the last sample before the next is due.
    void allow_descriptors(size_t count) { allowed_resources_ = count; }

private:
    static void around_opener(zif_handler original, zend_execute_data* call, zval* result);
    static void around_unshare(zif_handler original, zend_execute_data* call, zval* result);

    // Before the first sample. It is under the lowest limit that PHP can run with.
    static constexpr size_t kFirstResources = 8;

    const Settings& settings_;
    Interrupts& interrupts_;
    Allocator& allocator_;
    Timer& timer_;
    Gauges& gauges_;
    bool is_running_ = false;
    size_t allowed_resources_ = kFirstResources;
};

}  // namespace gcignore
