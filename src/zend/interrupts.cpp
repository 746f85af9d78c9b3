#include "gcignore/zend/interrupts.h"

#include <utility>

#include "gcignore/zend/hook.h"
#include "gcignore/zend/jit.h"
#include "gcignore/zend/signals.h"

namespace gcignore {
namespace {

using InterruptFunction = void(zend_execute_data*);

Hook<InterruptFunction> interrupt_hook;
void (*serve_interrupt)() = nullptr;
bool is_hooked_late = false;

// Swoole puts a hook on top of the chain while it has coroutines, and that hook takes any interrupt for a
// reason to switch to another coroutine. So we go on top of it, and lead our own interrupts around it.
InterruptFunction* chain_below_swoole = nullptr;
InterruptFunction* swoole_hook = nullptr;

bool is_loaded(std::string_view module) {
    return zend_hash_str_exists(&module_registry, module.data(), module.size());
}

}  // namespace

void Interrupts::hook(void (*serve)(), bool is_late) {
    serve_interrupt = serve;
    is_hooked_late = is_late;
    watch_signal_handlers(is_late);
    interrupt_hook.install(zend_interrupt_function, on_interrupt);
}

void Interrupts::unhook() {
    interrupt_hook.remove(zend_interrupt_function);
}

// The others go first: a signal handler must not wait for a pause, and may leave an exception. pcntl cannot
// be left out alone, so one that asked for the same interrupt as we did then waits for its next.
void Interrupts::on_interrupt(zend_execute_data* frame) {
    Interrupts* interrupts = this_thread<Interrupts>;
    // The timer may have rung again since the VM lowered the flag.
    const bool is_ours = interrupts != nullptr && interrupts->is_ours_.exchange(false);
    if (is_ours && interrupts->is_raised()) {
        interrupts->is_ours_ = true;
    }
    if (interrupt_hook.next() != nullptr && !(is_ours && script_dispatches_signals())) {
        interrupt_hook.next()(frame);
    }
    if (interrupts != nullptr) {
        serve_interrupt();
    }
}

void Interrupts::above_swoole(zend_execute_data* frame) {
    const Interrupts* interrupts = this_thread<Interrupts>;
    (interrupts != nullptr && interrupts->is_ours_ ? chain_below_swoole : swoole_hook)(frame);
}

void Interrupts::begin_request() {
    flag_ = &EG(vm_interrupt);
    obstacle_ = nullptr;
    has_checked_ = false;
#ifndef ZTS
    if (zend_interrupt_function != above_swoole) {
        chain_below_swoole = zend_interrupt_function;
    }
#endif
}

const char* Interrupts::obstacle() {
    if (!std::exchange(has_checked_, true)) {
        check_jit();
        check_neighbours();
    }
    return obstacle_;
}

void Interrupts::check_jit() {
    const JitState jit = jit_state();
    if (jit.fault != nullptr) {
        obstacle_ = jit.fault;
    } else if (jit.is_on && is_hooked_late) {
        obstacle_ = "the JIT does not call the interrupt function of a module that dl() loaded";
    }
}

void Interrupts::check_neighbours() {
    // Hiding is made safe by never collecting a cycle through it, which automatic mode must not impose.
    if (module_with_shared_buffers() != nullptr) {
        obstacle_ = "ext-ds 2 makes the collector free live values unless it scans all of the heap";
    }
    if (is_loaded("swoole") || is_loaded("openswoole")) {
#ifdef ZTS
        obstacle_ =
            "Swoole switches coroutines at an interrupt, and on a thread-safe PHP that cannot be prevented";
#else
        has_swoole_ = true;
#endif
    }
}

void Interrupts::raise() {
    ZEND_ASSERT(has_checked_ && obstacle_ == nullptr);
    if (has_swoole_ && zend_interrupt_function != chain_below_swoole &&
        zend_interrupt_function != above_swoole) {
        swoole_hook = std::exchange(zend_interrupt_function, above_swoole);
    }
    set_flag();
}

// Until Swoole has put its hook in, it may do so while the flag is up.
bool Interrupts::can_ring() const {
    return !has_swoole_ || zend_interrupt_function == above_swoole;
}

void Interrupts::ring(void* interrupts) {
    auto* self = static_cast<Interrupts*>(interrupts);
    if (self->can_ring()) {
        self->set_flag();
    }
}

void Interrupts::set_flag() {
    is_ours_ = true;
#if PHP_VERSION_ID >= 80200
    zend_atomic_bool_store(flag_, true);
#else
    *flag_ = true;
#endif
}

bool Interrupts::is_raised() const {
#if PHP_VERSION_ID >= 80200
    return zend_atomic_bool_load(flag_);
#else
    return *flag_;
#endif
}

}  // namespace gcignore
