#include "gcignore/api/hooks.h"

#include <type_traits>

#include "gcignore/api/parts.h"
#include "gcignore/hiding/sharing.h"
#include "gcignore/zend/wrapping.h"

namespace gcignore {
namespace {

Hook<std::remove_pointer_t<decltype(zend_error_cb)>> error_hook;

// After dl(), hooks and wrappers outlast the module, and find no parts until it is loaded again.
bool is_loaded() {
    return this_thread<Parts> != nullptr;
}

int on_collector_call() {
    return is_loaded() ? enter().scheduler.on_collector_call() : collector_hook.next()();
}

void on_interrupt() {
    enter().scheduler.on_interrupt();
}

// A fatal error can come out of any allocation, so this touches no object. The new text lives as long as the
// request's heap, as the engine's own does when the error does not return.
void on_error(int type, zend_string* file, const uint32_t line, zend_string* message) {
    zend_string* reworded = nullptr;
    if ((type & E_FATAL_ERRORS) != 0 && is_loaded()) {
        this_thread<Parts>->collector.abandon();
        reworded = (type & E_ERROR) != 0 ? this_thread<Parts>->allocator.reword(message) : nullptr;
    }
    error_hook.next()(type, file, line, reworded != nullptr ? reworded : message);
    if (reworded != nullptr) {
        zend_string_release(reworded);
    }
}

void around_ini_set(zif_handler original, zend_execute_data* call, zval* result) {
    const zval* name = ZEND_CALL_NUM_ARGS(call) > 0 ? ZEND_CALL_ARG(call, 1) : nullptr;
    const bool concerns_jit = is_loaded() && name != nullptr && Z_TYPE_P(name) == IS_STRING &&
                              view(Z_STR_P(name)).substr(0, 8) == "opcache.";
    if (concerns_jit) {
        enter().thread.interrupts.check_jit();
    }
    original(call, result);
    if (concerns_jit) {
        enter().thread.interrupts.check_jit();
        enter().scheduler.follow_settings();
    }
}

}  // namespace

void install_hooks(bool is_late) {
    Families::start(Hider::replace_handlers, add_sharing_handlers);
    collector_hook.install(gc_collect_cycles, on_collector_call);
    error_hook.install(zend_error_cb, on_error);
    Interrupts::hook(on_interrupt, is_late);
    Allocator::hook_setting();
    wrap_sharing_functions();
    Clocks::wrap_functions();
    wrap({"ini_set", "ini_alter", "ini_restore"}, around_ini_set);
}

void remove_hooks(bool is_late) {
    collector_hook.remove(gc_collect_cycles);
    error_hook.remove(zend_error_cb);
    Interrupts::unhook();
    Allocator::unhook_setting();
    // Otherwise the wrapped functions are about to go, with all of PHP.
    if (!is_late) {
        forget_wrapped();
    }
}

}  // namespace gcignore
