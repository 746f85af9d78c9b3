#include "gcignore/schedule/clocks.h"

#include <climits>
#include <utility>

#include "gcignore/zend/interrupts.h"
#include "gcignore/zend/polls.h"
#include "gcignore/zend/root_buffer.h"
#include "gcignore/zend/wrapping.h"

namespace gcignore {
namespace {

// A poll takes about 100 instructions. Polls come after fewer calls when those are slow, so that there
// are a few in each of the pacer's delays.
constexpr int kMostCallsPerPoll = 128;
constexpr double kPollsPerDelay = 2;

// The frequent functions are unwrapped once others have brought this many polls, which takes a real program
// 10 to 30 ms. To wrap and unwrap them takes 5 microseconds.
constexpr int kEnoughOtherPolls = 8;
constexpr Seconds kLongestGap = 40e-3;

// Most requests of a web server never need the pacer. The count of descriptors is under the lowest limit that
// PHP can run with.
constexpr Wake kFirstWake{40e-3, SIZE_MAX, size_t{16} << 20U, 8};

// GC_THRESHOLD_MAX in zend_gc.c.
constexpr size_t kMostRootsForScript = 1'000'000'000;

}  // namespace

// A loop can use up many descriptors between two polls. Those that are not streams, such as a database's,
// take far longer to open.
void Clocks::wrap_functions() {
    wrap({"fopen", "opendir", "dir", "tmpfile", "popen", "proc_open", "gzopen", "fsockopen",
          "stream_socket_client", "stream_socket_server", "stream_socket_accept", "stream_socket_pair",
          "splfileobject::__construct", "splfileinfo::openfile", "directoryiterator::__construct",
          "filesystemiterator::__construct", "recursivedirectoryiterator::__construct"},
         around_opener);
    wrap({"gc_status"}, around_gc_status);
    wrap({"gc_disable"}, around_gc_disable);
}

// A root would now go behind the blanks. If it left again, later ones would take its place and not overflow.
void Clocks::around_gc_disable(zif_handler original, zend_execute_data* call, zval* result) {
    original(call, result);
    Clocks* clocks = this_thread<Clocks>;
    if (clocks != nullptr && clocks->is_running_ && !clocks->hider_.collecting() && !gc_protected()) {
        clocks->padding_.set_count(0);
    }
}

void Clocks::around_opener(zif_handler original, zend_execute_data* call, zval* result) {
    original(call, result);
    Clocks* clocks = this_thread<Clocks>;
    if (clocks != nullptr && clocks->is_running_ &&
        clocks->gauges_.new_resources() >= clocks->wake_.descriptors) {
        clocks->gauges_.expire();
        clocks->ring();
    }
}

void Clocks::around_gc_status(zif_handler original, zend_execute_data* call, zval* result) {
    original(call, result);
    Clocks* clocks = this_thread<Clocks>;
    if (clocks != nullptr && (clocks->padding_.count() > 0 || clocks->asking_with_) &&
        !clocks->hider_.collecting() && Z_TYPE_P(result) == IS_ARRAY) {
        add_assoc_long(result, "roots", static_cast<zend_long>(clocks->show_roots()));
    }
}

// The blanks are not the script's roots.
size_t Clocks::show_roots() {
    if (!asking_with_ || gc_enabled()) {
        return padding_.roots();
    }
    asking_with_ = std::clamp(*asking_with_ + kStockRoots, script_threshold_, kMostRootsForScript);
    return std::max(*asking_with_, padding_.roots());
}

void Clocks::start() {
    is_running_ = true;
    wake_ = kFirstWake;
    memory_for_poll_ = wake_.memory;
    last_poll_ = gauges_.time();
    due_at_ = last_poll_ + (settings_.auto_stress ? 0 : wake_.delay);
    calls_per_poll_ = kMostCallsPerPoll / 4;
    count_all_calls();
    poll_after(1);
    // A script must not gain room under a limit that it is not allowed to raise.
    const bool may_overdraw = settings_.operator_chose_automatic || !Allocator::limit_is_locked();
    allocator_.watch(*this, may_overdraw ? settings_.overdraft : 0);
    allocator_.note_use();
}

void Clocks::stop() {
    is_running_ = false;
    asking_with_.reset();
    if (!hider_.collecting() || gc_protected()) {
        padding_.set_count(0);
    }
    allocator_.unwatch();
}

void Clocks::ring() {
    due_at_ = -kForever;
    count_all_calls();
    poll_after(1);
}

// Returns whether it had to put the wrappers back.
bool Clocks::count_all_calls() {
    other_polls_ = 0;
    return wrap_frequent_functions();
}

bool Clocks::poll(bool is_frequent) {
    const bool has_trigger = settings_.trigger.kind == Destination::Kind::File;
    if (!is_running_ && !has_trigger) {
        unwrap_frequent_functions();
        poll_after(INT_MAX);
        return false;
    }
    const Seconds time = gauges_.time();
    const Seconds delay =
        std::min(is_running_ ? wake_.delay : kForever, has_trigger ? kFirstWake.delay : kForever);
    const Seconds gap = time - std::exchange(last_poll_, time);
    const bool is_slow = gap > delay / kPollsPerDelay;
    calls_per_poll_ =
        is_slow ? std::max(calls_per_poll_ / 4, 1) : std::min(2 * calls_per_poll_, kMostCallsPerPoll);
    const bool polls_each_call = settings_.auto_stress || settings_.test_clock;
    if (gap > kLongestGap || wake_.has_jobs || has_trigger || polls_each_call || !allocator_.is_watched()) {
        count_all_calls();
    } else if (!is_frequent && other_polls_ < kEnoughOtherPolls && ++other_polls_ == kEnoughOtherPolls &&
               unwrap_frequent_functions()) {
        // Far fewer calls count from now on.
        calls_per_poll_ = 1;
    }
    poll_after(polls_each_call ? 1 : calls_per_poll_);
    if (!is_running_) {
        return false;
    }
    may_miss_poll_ = false;
    allocator_.note_use();
    return time >= due_at_ || zend_memory_usage(false) >= memory_for_poll_;
}

// To pad takes 50 microseconds, which a script that collects after each small job would pay each time. So a
// poll pads only when the overflow is near.
void Clocks::set(const Wake& wake, Trigger last, size_t threshold) {
    if (!is_running_) {
        return;
    }
    wake_ = wake;
    wake_.delay = std::min(wake.delay, gauges_.period());
    // What a turn has left above its level is no reason for the next.
    memory_for_poll_ = zend_memory_usage(false) < wake.memory ? wake.memory : SIZE_MAX;
    allocator_.note_use();
    wants_interrupt_ = wants_interrupt_ && allocator_.is_overdrawn();
    const Seconds time = gauges_.time();
    if (time - std::exchange(last_poll_, time) > kLongestGap || wake.has_jobs) {
        count_all_calls();
    }
    due_at_ = allocator_.is_overdrawn() || settings_.auto_stress ? -kForever : last_poll_ + wake_.delay;
    if (gc_enabled() &&
        (last == Trigger::Overflow || padding_.count() > kSpareRoots || padding_.roots() >= wake.roots / 2)) {
        asking_with_.reset();
        wake.roots != SIZE_MAX ? padding_.overflow_at(wake.roots, threshold)
                               : padding_.set_count(std::min(padding_.count(), kSpareRoots));
    }
    if (last == Trigger::Overflow) {
        padding_.expect_root();
    }
}

// Such a loop raises and lowers its threshold by PHP's own step.
void Clocks::script_called() {
    const size_t roots = std::max(padding_.roots(), asking_with_.value_or(0));
    script_threshold_ = roots > kStockRoots ? one_step_lower(std::min(roots, kMostRootsForScript)) : 0;
    asking_with_.reset();
}

void Clocks::ask_script(bool wants_collection) {
    padding_.set_count(0);
    const bool asks = wants_collection && script_threshold_ > 0;
    asking_with_ = asks ? std::optional(asking_with_.value_or(0)) : std::nullopt;
}

void Clocks::heap_grows(size_t bytes) {
    const size_t memory = zend_memory_usage(false) + bytes;
    const bool is_in_danger = allocator_.has_crossed_limit() || memory >= wake_.danger;
    // No poll follows a call that began without a wrapper, so what it allocates is noted here.
    may_miss_poll_ = count_all_calls() || may_miss_poll_;
    if (may_miss_poll_ && may_run_frequent_function()) {
        allocator_.note_use(bytes);
    }
    ring();
    wants_interrupt_ = wants_interrupt_ || (is_in_danger && raise_interrupt_if_safe());
    if ((is_in_danger || memory >= wake_.memory) && gc_enabled() && !hider_.collecting()) {
        padding_.overflow_at(0, collector_status().threshold);
    }
}

}  // namespace gcignore
