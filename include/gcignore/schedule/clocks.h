// Brings automatic mode its turns: a poll after built-in calls, and an overflow of the root buffer. A new
// chunk of the heap or a new descriptor only makes one of those come sooner.
//
// Once other calls have shown that they bring polls too, the frequent functions lose their wrappers. They get
// them back whenever a poll is wanted soon, or has been long in coming.
#pragma once

#include <utility>

#include "gcignore/schedule/gauges.h"
#include "gcignore/zend/allocator.h"

namespace gcignore {

class Clocks final : public AllocatorClient {
public:
    Clocks(const Settings& settings, const Machinery& parts, Allocator& allocator, Gauges& gauges)
        : settings_(settings),
          hider_(parts.hider),
          padding_(parts.padding),
          allocator_(allocator),
          gauges_(gauges) {}

    // Process-wide, as the module starts.
    static void wrap_functions();

    void start();
    void stop();

    // At each poll. Sets the countdown again, and returns whether the pacer is to be asked.
    bool poll(bool is_frequent);

    // After each turn.
    void set(const Wake& wake, Trigger last, size_t threshold);

    // Whether the interrupt that has come is ours too.
    bool take_interrupt() { return std::exchange(wants_interrupt_, false); }

    void script_called();

    // A script that has the collector off may be waiting for more roots, which frozen objects never make. So
    // while a collection is wanted, gc_status() shows it more and more, from about where it last called.
    void ask_script(bool wants_collection);

    void heap_grows(size_t bytes) override;
    size_t system_room() override { return gauges_.system_room(); }

private:
    static void around_opener(zif_handler original, zend_execute_data* call, zval* result);
    static void around_gc_status(zif_handler original, zend_execute_data* call, zval* result);
    static void around_gc_disable(zif_handler original, zend_execute_data* call, zval* result);
    size_t show_roots();
    void ring();
    bool count_all_calls();

    const Settings& settings_;
    const Hider& hider_;
    Padding& padding_;
    Allocator& allocator_;
    Gauges& gauges_;

    bool is_running_ = false;
    bool wants_interrupt_ = false;
    // The heap has grown while the frequent functions were unwrapped, and no poll has come since.
    bool may_miss_poll_ = false;
    Wake wake_;
    size_t memory_for_poll_ = SIZE_MAX;
    Seconds due_at_ = 0;
    Seconds last_poll_ = 0;
    int calls_per_poll_ = 1;
    // The polls that other functions than the frequent ones have brought since count_all_calls().
    int other_polls_ = 0;

    // About where the script's own threshold lies. 0 unless it seems to count roots.
    size_t script_threshold_ = 0;
    // What it was last shown while it is being asked. 0 before the first look.
    std::optional<size_t> asking_with_;
};

}  // namespace gcignore
