// A profiler's observer, and its hook, which believes the count that the hooks inside it return.
#include "standins.h"

extern "C" {
#include <zend_observer.h>
}

namespace {

int (*next_collector)() = nullptr;
zend_long collections = 0;
zend_long freed = 0;
zend_long ended_calls = 0;

int collect() {
    const int count = next_collector();
    ++collections;
    freed += count;
    return count;
}

}  // namespace

void hook_collector() {
    next_collector = gc_collect_cycles;
    gc_collect_cycles = collect;
}

void observe_calls() {
    zend_observer_fcall_register([](zend_execute_data* /*frame*/) -> zend_observer_fcall_handlers {
        return {nullptr, [](zend_execute_data* /*frame*/, zval* /*result*/) { ++ended_calls; }};
    });
}

ZEND_FUNCTION(observed_calls) {
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(ended_calls);
}

ZEND_FUNCTION(profile) {
    ZEND_PARSE_PARAMETERS_NONE();
    array_init(return_value);
    add_assoc_long(return_value, "collections", collections);
    add_assoc_long(return_value, "freed", freed);
}
