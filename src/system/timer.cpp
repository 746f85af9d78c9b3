#include "gcignore/system/timer.h"

#include <new>

#ifndef _WIN32
#include <pthread.h>

#include <csignal>
#endif
#ifdef __linux__
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace gcignore {
namespace {

// Written only in a new child, which has one thread.
unsigned forks = 0;
thread_local Timer* own_timer = nullptr;

// The thread may ring this share of the delay early, which spares it a second wait.
constexpr double kSlack = 0.25;

// A new thread inherits the mask, and so never takes a signal that is meant for PHP.
template <typename Work>
void with_signals_blocked(Work work) {
#ifdef _WIN32
    work();
#else
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    work();
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
#endif
}

}  // namespace

// The child has no timer thread. Ringing once makes its owner set the timer, which starts one.
void Timer::after_fork() {
    ++forks;
    if (own_timer != nullptr && own_timer->is_set_) {
        own_timer->ring_(own_timer->context_);
    }
}

bool Timer::has_thread() {
    if (forks_at_start_ != forks) {
        // The parent's thread may have held the mutex, so none of this can be destroyed.
        new (&shared_) Shared();
        forks_at_start_ = forks;
        was_refused_ = false;
    }
    return shared_.thread.joinable();
}

void Timer::start_thread() {
#ifndef _WIN32
    [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, after_fork);
#endif
    own_timer = this;
    shared_.ends = false;
    with_signals_blocked([this] {
        try {
            shared_.thread = std::thread(&Timer::run, this);
        } catch (const std::exception&) {
            was_refused_ = true;
        }
    });
}

void Timer::set(Seconds delay) {
    if (!has_thread() && !was_refused_) {
        start_thread();
    }
    is_set_ = true;
    const std::lock_guard lock(shared_.mutex);
    shared_.ring_at = now() + delay;
    shared_.delay = delay;
    if (shared_.ring_at + delay * kSlack < shared_.looks_at) {
        shared_.looks_at = shared_.ring_at;
        shared_.changed.notify_one();
    }
}

void Timer::cancel() {
    if (is_set_ && has_thread()) {
        const std::lock_guard lock(shared_.mutex);
        shared_.ring_at = kForever;
    }
    is_set_ = false;
}

void Timer::end_thread() {
    if (has_thread()) {
        {
            const std::lock_guard lock(shared_.mutex);
            shared_.ends = true;
            shared_.changed.notify_one();
        }
        shared_.thread.join();
#ifdef __linux__
        // A thread can be joined a moment before it has left its process.
        while (syscall(SYS_tgkill, getpid(), shared_.kernel_id, 0) == 0) {
            std::this_thread::yield();
        }
#endif
    }
    if (own_timer == this) {
        own_timer = nullptr;
    }
}

void Timer::run() {
    std::unique_lock lock(shared_.mutex);
#ifdef __linux__
    shared_.kernel_id = syscall(SYS_gettid);
#endif
    while (!shared_.ends) {
        const Seconds time = now();
        shared_.looks_at = shared_.ring_at;
        if (time >= shared_.ring_at - shared_.delay * kSlack) {
            ring_(context_);
            shared_.ring_at = kForever;
            // A running owner is about to set the same delay again, and need not wake this thread for that.
            shared_.looks_at = time + shared_.delay;
        }
        if (shared_.looks_at == kForever) {
            shared_.changed.wait(lock);
        } else {
            shared_.changed.wait_for(lock, std::chrono::duration<Seconds>(shared_.looks_at - time));
        }
    }
}

}  // namespace gcignore
