#include "gcignore/zend/signals.h"

#include <atomic>

#include "gcignore/zend/wrapping.h"

namespace gcignore {
namespace {

std::atomic<bool> may_have_handlers{false};

void around_pcntl_signal(zif_handler original, zend_execute_data* call, zval* result) {
    may_have_handlers = true;
    original(call, result);
}

// pcntl installs no header. With no arguments its function only reads the switch.
bool signals_are_asynchronous() {
    zend_execute_data call{};
    call.func = static_cast<zend_function*>(
        zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("pcntl_async_signals")));
    zval result;
    ZVAL_FALSE(&result);
    if (call.func != nullptr && call.func->type == ZEND_INTERNAL_FUNCTION) {
        call.func->internal_function.handler(&call, &result);
    }
    return Z_TYPE(result) == IS_TRUE;
}

}  // namespace

void watch_signal_handlers(bool is_late) {
    may_have_handlers = is_late && zend_hash_str_exists(&module_registry, ZEND_STRL("pcntl"));
    wrap({"pcntl_signal"}, around_pcntl_signal);
}

bool script_dispatches_signals() {
    return may_have_handlers && !signals_are_asynchronous();
}

}  // namespace gcignore
