#include "gcignore/api/hooks.h"

#include <cstdlib>
#include <utility>

#include "gcignore/api/parts.h"
#include "gcignore/hiding/sharing.h"
#include "gcignore/support/allocation.h"
#include "gcignore/zend/guards.h"
#include "gcignore/zend/hook.h"
#include "gcignore/zend/interrupts.h"
#include "gcignore/zend/polls.h"
#include "gcignore/zend/wrapping.h"

extern "C" {
#include <zend_observer.h>
}

namespace gcignore {
namespace {

constexpr std::string_view kOutOfMemory = "Out of memory";

zend_result (*next_post_startup)() = nullptr;
Hook<zend_op_array*(zend_file_handle*, int)> compiler_hook;
const zend_module_entry* our_module = nullptr;
// What cannot be taken out again is in place. dl() may load the module once for each request.
bool has_lasting_hooks = false;

// After dl(), hooks and wrappers outlast the module, and find no parts until it is loaded again.
bool is_loaded() {
    return this_thread<Parts> != nullptr;
}

int on_collector_call() {
    return is_loaded() ? enter().scheduler.on_collector_call() : collector_hook.next()();
}

void on_poll(bool is_frequent) {
    if (is_loaded() && this_thread<Parts>->clocks.poll(is_frequent)) {
        (*this_thread<Parts>->thread.serve_poll)();
    }
    if (is_loaded() && this_thread<Parts>->monitor.wants_time()) {
        enter().scheduler.serve_observer();
    }
}

void on_interrupt() {
    if (is_loaded()) {
        enter().scheduler.on_interrupt();
    }
}

void on_fiber_switch(zend_fiber_context* from, zend_fiber_context* /*to*/) {
    if (is_loaded()) {
        this_thread<Parts>->scheduler.on_fiber_switch(from);
    }
}

// An observer hears of an error first, whichever extension reports it. A fatal error can come out of any
// allocation, so this changes no object.
void on_error(int type, zend_string* /*file*/, uint32_t /*line*/, zend_string* message) {
    if ((type & E_FATAL_ERRORS) != 0 && is_loaded()) {
        this_thread<Parts>->collector.abandon();
        const bool is_at_limit = (type & E_ERROR) != 0 && this_thread<Parts>->allocator.reword(message);
        // Output handlers run before the engine gives up, and must find no safe point inside an allocation.
        if (is_at_limit ||
            ((type & E_ERROR) != 0 && view(message).substr(0, kOutOfMemory.size()) == kOutOfMemory)) {
            gc_protect(true);
        }
        if (is_at_limit) {
            this_thread<Parts>->monitor.exhausted();
        }
    }
}

// Opcache's hook comes on top, and calls this only for a file that it does not have.
zend_op_array* on_compile_file(zend_file_handle* handle, int type) {
    zend_op_array* file = compiler_hook.next()(handle, type);
    if (file != nullptr && is_loaded()) {
        static_cast<void>(try_allocating([file] { this_thread<Parts>->analyser.learn_variables(*file); }));
    }
    return file;
}

void on_fork() {
    if (is_loaded()) {
        this_thread<Parts>->trigger.forget_touches();
    }
}

bool is_swoole(std::string_view name) {
    return name == "swoole" || name == "openswoole";
}

// Swoole ends a worker with exit(), from inside the method that has started it, and so the request never
// ends.
void on_exit_of_process() {
    const zend_execute_data* call = is_loaded() && EG(active) != 0 ? EG(current_execute_data) : nullptr;
    const zend_function* function = call != nullptr ? call->func : nullptr;
    if (function != nullptr && function->type == ZEND_INTERNAL_FUNCTION &&
        function->internal_function.module != nullptr &&
        is_swoole(function->internal_function.module->name)) {
        enter().reporter.end_request();
    }
}

// These go on top of what other extensions install as they start.
void install_outer_hooks(bool is_late) {
    collector_hook.install(gc_collect_cycles, on_collector_call);
    compiler_hook.install(zend_compile_file, on_compile_file);
    if (!std::exchange(has_lasting_hooks, true)) {
        wrap_sharing_functions();
        Clocks::wrap_functions();
        watch_signal_handlers();
        install_polls(on_poll, our_module);
        guard_changing_objects();
        call_in_forked_children(on_fork);
        static_cast<void>(std::atexit(on_exit_of_process));
        zend_observer_error_register(on_error);
        zend_observer_fiber_switch_register(on_fiber_switch);
    }
    // After the polls, whose wrappers it may need.
    hook_interrupts(on_interrupt, is_late);
}

// Opcache's callback comes after ours, and may preload scripts.
zend_result after_startup() {
    install_outer_hooks(false);
    return next_post_startup != nullptr ? next_post_startup() : SUCCESS;
}

}  // namespace

void serve_poll() {
    enter().scheduler.on_poll();
}

void install_hooks(bool is_late) {
    our_module = EG(current_module);
    Families::start(Hider::replace_handlers, add_sharing_handlers);
    Allocator::hook_setting();
    if (is_late) {
        install_outer_hooks(true);
    } else {
        next_post_startup = std::exchange(zend_post_startup_cb, after_startup);
    }
}

void remove_hooks(bool is_late) {
    collector_hook.remove(gc_collect_cycles);
    compiler_hook.remove(zend_compile_file);
    unhook_interrupts();
    Allocator::unhook_setting();
    // Otherwise the wrapped functions are about to go, with all of PHP.
    if (!is_late) {
        forget_wrapped();
        has_lasting_hooks = false;
    }
}

}  // namespace gcignore
