#include "gcignore/schedule/clocks.h"

#include "gcignore/zend/wrapping.h"

namespace gcignore {
namespace {

// Most requests of a web server end sooner, and so never hear from the timer.
constexpr Seconds kFirstDelay = 10e-3;

}  // namespace

// A loop can use up a thousand descriptors between two ticks of the timer. Those that are not streams, such
// as a database's, take far longer to open, and are left to it.
void Clocks::wrap_functions() {
    wrap({"fopen", "opendir", "dir", "tmpfile", "popen", "proc_open", "gzopen", "fsockopen",
          "stream_socket_client", "stream_socket_server", "stream_socket_accept", "stream_socket_pair",
          "splfileobject::__construct", "splfileinfo::openfile", "directoryiterator::__construct",
          "filesystemiterator::__construct", "recursivedirectoryiterator::__construct"},
         around_opener);
    wrap({"pcntl_unshare"}, around_unshare);
}

void Clocks::around_opener(zif_handler original, zend_execute_data* call, zval* result) {
    original(call, result);
    Clocks* clocks = this_thread<Clocks>;
    if (clocks != nullptr && clocks->is_running_ &&
        clocks->gauges_.new_resources() >= clocks->allowed_resources_) {
        clocks->gauges_.expire();
        clocks->interrupts_.raise();
    }
}

// Linux refuses a new user namespace to a process that has threads.
void Clocks::around_unshare(zif_handler original, zend_execute_data* call, zval* result) {
    Clocks* clocks = this_thread<Clocks>;
    if (clocks != nullptr) {
        clocks->timer_.end_thread();
    }
    original(call, result);
    if (clocks != nullptr) {
        clocks->wake_in(kFirstDelay);
    }
}

void Clocks::start() {
    is_running_ = true;
    allocator_.watch(settings_.overdraft);
    wake_in(kFirstDelay);
}

void Clocks::stop() {
    is_running_ = false;
    timer_.cancel();
    allocator_.unwatch();
}

void Clocks::wake_in(Seconds delay) {
    if (is_running_ && !settings_.test_clock) {
        timer_.set(delay);
    }
}

}  // namespace gcignore
