// A one-shot alarm on a thread of its own. Only the owner sets it again, so when the owner sleeps or blocks,
// the thread soon sleeps too and stays asleep.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "gcignore/support/time.h"

namespace gcignore {

class Timer {
public:
    // `ring` runs on the timer's thread, and in the child after fork(). It must only set a flag.
    Timer(void (*ring)(void*), void* context) : ring_(ring), context_(context) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() { end_thread(); }

    // Replaces any earlier time. The first call starts the thread; if the system refuses one, nothing rings.
    void set(Seconds delay);

    // Nothing rings after this has returned.
    void cancel();

    [[nodiscard]] bool was_refused() const { return was_refused_; }

    // Returns when the kernel no longer counts the thread. The next set() starts another.
    void end_thread();

private:
    struct Shared {
        std::mutex mutex;
        std::condition_variable changed;
        std::thread thread;
        Seconds ring_at = kForever;
        Seconds delay = 0;
        // When the thread will look at `ring_at` without being woken.
        Seconds looks_at = kForever;
        bool ends = false;
        long kernel_id = 0;
    };

    static void after_fork();
    bool has_thread();
    void start_thread();
    void run();

    void (*ring_)(void*);
    void* context_;
    Shared shared_;
    // How many times the process had forked when the thread was started.
    unsigned forks_at_start_ = 0;
    bool is_set_ = false;
    bool was_refused_ = false;
};

}  // namespace gcignore
