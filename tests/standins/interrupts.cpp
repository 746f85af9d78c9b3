// A user of the VM's interrupt, whose alarm is lost if its hook is not called.
#include <utility>

#include <unistd.h>

#include "standins.h"

namespace {

void (*next_interrupt)(zend_execute_data*) = nullptr;
bool alarm_is_pending = false;
zend_long alarms = 0;
zend_long foreign_interrupts = 0;

void on_interrupt(zend_execute_data* frame) {
    ++(std::exchange(alarm_is_pending, false) ? alarms : foreign_interrupts);
    if (next_interrupt != nullptr) {
        next_interrupt(frame);
    }
}

}  // namespace

void hook_interrupts() {
    next_interrupt = std::exchange(zend_interrupt_function, on_interrupt);
}

ZEND_FUNCTION(sleep_until_alarm) {
    zend_long milliseconds = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &milliseconds) == FAILURE) {
        RETURN_THROWS();
    }
    usleep(static_cast<useconds_t>(milliseconds * 1000));
    alarm_is_pending = true;
    // The field is a bool in 8.1, and later a struct around one.
    *reinterpret_cast<volatile bool*>(&EG(vm_interrupt)) = true;
    RETURN_NULL();
}

ZEND_FUNCTION(interrupts) {
    ZEND_PARSE_PARAMETERS_NONE();
    array_init(return_value);
    add_assoc_long(return_value, "alarms", alarms);
    add_assoc_long(return_value, "foreign", foreign_interrupts);
}
