#include "gcignore/zend/interrupts.h"

#include <atomic>

#include "gcignore/zend/frames.h"
#include "gcignore/zend/hook.h"
#include "gcignore/zend/polls.h"
#include "gcignore/zend/text.h"
#include "gcignore/zend/wrapping.h"

#include <SAPI.h>
#include <zend_vm.h>

namespace gcignore {
namespace {

Hook<void(zend_execute_data*)> interrupt_hook;
void (*serve_interrupt)() = nullptr;
std::atomic<bool> interrupts_are_safe{false};

std::string_view setting(std::string_view name) {
    const zend_ini_entry* entry = setting_named(name);
    const zend_string* value = entry == nullptr       ? nullptr
                               : entry->modified != 0 ? entry->orig_value
                                                      : entry->value;
    return value != nullptr ? view(value) : "";
}

bool is_off(std::string_view name) {
    return parse_switch(setting(name)) == false;
}

// Most modes of the JIT lose their registers at an interrupt. Compiled code is shared between requests and
// pools, whatever their own settings, so only a JIT that has no buffer is known not to run.
bool jit_has_buffer() {
    const std::string_view sapi = sapi_module.name;
    return !is_off("opcache.jit_buffer_size") && !list_contains("disable", setting("opcache.jit")) &&
           !is_off("opcache.enable") &&
           ((sapi != "cli" && sapi != "phpdbg") || !is_off("opcache.enable_cli"));
}

bool is_loaded(std::string_view module) {
    return zend_hash_str_exists(&module_registry, module.data(), module.size());
}

// Swoole switches coroutines at any interrupt, and Windows calls the script's Ctrl+C handler.
bool others_take_every_interrupt() {
#ifdef _WIN32
    return true;
#else
    return is_loaded("swoole") || is_loaded("openswoole");
#endif
}

// An interrupt can crash the tail-call VM of 8.5, which Clang builds, up to at least 8.5.7.
bool has_tail_call_vm() {
#ifdef ZEND_VM_KIND_TAILCALL
    return zend_vm_kind() == ZEND_VM_KIND_TAILCALL;
#else
    return false;
#endif
}

// Only a poll can then follow the call that passes memory_limit. A JIT's code would also keep a bare handler.
void do_without_interrupts() {
    interrupts_are_safe = false;
    keep_frequent_functions_wrapped();
}

// pcntl runs the handlers of pending signals at any interrupt, also if the script dispatches them itself.
void around_pcntl_signal(zif_handler original, zend_execute_data* call, zval* result) {
    do_without_interrupts();
    original(call, result);
}

// After an interrupt, zend_interrupt_helper clears the result of the opcode that threw, in the current frame.
// On the way to a catch that opcode may be another function's, since zend_fiber_object_destroy does not
// restore it. The catch has no such result.
void disarm_foreign_thrower(const zend_execute_data* frame) {
    const zend_op_array& code = frame->func->op_array;
    const zend_op*& thrower = EG(opline_before_exception);
    thrower = thrower >= code.opcodes && thrower < code.opcodes + code.last ? thrower : frame->opline;
}

// The others go first: a signal handler must not wait for a pause.
void on_vm_interrupt(zend_execute_data* frame) {
    if (interrupt_hook.next() != nullptr) {
        interrupt_hook.next()(frame);
    }
    serve_interrupt();
    if (EG(exception) != nullptr && runs_php_code(frame) && frame->opline->opcode == ZEND_CATCH) {
        disarm_foreign_thrower(frame);
    }
}

}  // namespace

void hook_interrupts(void (*serve)(), bool is_late) {
    serve_interrupt = serve;
    interrupts_are_safe = true;
    if (jit_has_buffer() || has_tail_call_vm() || others_take_every_interrupt() ||
        (is_late && is_loaded("pcntl"))) {
        do_without_interrupts();
    }
    interrupt_hook.install(zend_interrupt_function, on_vm_interrupt);
}

void watch_signal_handlers() {
    wrap({"pcntl_signal"}, around_pcntl_signal);
}

void unhook_interrupts() {
    interrupt_hook.remove(zend_interrupt_function);
}

bool raise_interrupt_if_safe() {
    if (interrupts_are_safe) {
#if PHP_VERSION_ID >= 80200
        zend_atomic_bool_store(&EG(vm_interrupt), true);
#else
        EG(vm_interrupt) = true;
#endif
    }
    return interrupts_are_safe;
}

}  // namespace gcignore
