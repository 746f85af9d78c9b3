// Times every collection, every VM interrupt and every poll of gcignore's that asks its pacer. It hooks
// them as the request begins, so its hooks enclose all others.
// For the benchmark only: one thread, one request.

#include <php.h>
#include <zend_exceptions.h>

#include <ctime>
#include <deque>
#include <utility>

#include "marks.h"

namespace {

// An interrupt or a call that is over sooner has done little but look at the clocks. There can be very many.
constexpr double kBrief = 20e-6;

struct Pause {
    double start;
    double seconds;
    bool is_collection;
};

struct Totals {
    double seconds;
    double in_calls;
    zend_long freed;
};

int (*next_collector)() = nullptr;
void (*next_interrupt)(zend_execute_data*) = nullptr;
void (*next_poll)() = nullptr;
// Unlike a vector, it never stops the program to move what it holds.
std::deque<Pause> pauses;
Totals totals;
bool has_collected = false;
int depth = 0;
// Undefined while it runs.
zval before_collection;

// CPU time, so that other processes on the machine do not lengthen a pause.
double now() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

// Whatever starts inside a pause is a part of it.
template <typename Work>
void record(bool is_call, Work work) {
    if (depth > 0) {
        work();
        return;
    }
    has_collected = false;
    ++depth;
    const double start = now();
    work();
    const double seconds = now() - start;
    --depth;

    totals.seconds += seconds;
    totals.in_calls += is_call ? seconds : 0;
    const bool is_collection = has_collected && !is_call;
    if (is_collection || seconds > kBrief) {
        pauses.push_back({start, seconds, is_collection});
    }
}

void invoke(zval* function) {
    zval result;
    call_user_function(nullptr, nullptr, function, &result, 0, nullptr);
    zval_ptr_dtor(&result);
}

int collect() {
    if (depth == 0 && !Z_ISUNDEF(before_collection)) {
        zval function = std::exchange(before_collection, {});
        invoke(&function);
        before_collection = function;
    }
    int freed = 0;
    record(false, [&freed] {
        freed = next_collector();
        totals.freed += freed;
        has_collected = true;
    });
    return freed;
}

void interrupt(zend_execute_data* frame) {
    if (next_interrupt != nullptr) {
        record(false, [frame] { next_interrupt(frame); });
    }
}

void timed_poll() {
    record(false, next_poll);
}

// Adds to `result` a list with one time for each of the pauses that `select` takes.
template <typename Select>
void add_times(zval* result, const char* key, double Pause::*time, Select select) {
    zval list;
    array_init(&list);
    for (const Pause& pause : pauses) {
        if (select(pause)) {
            add_next_index_double(&list, pause.*time);
        }
    }
    add_assoc_zval(result, key, &list);
}

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_charge, 0, 1, IS_MIXED, 0)
ZEND_ARG_TYPE_INFO(0, work, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_FUNCTION(meter_charge) {
    zend_fcall_info call;
    zend_fcall_info_cache cache;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "f", &call, &cache) == FAILURE) {
        RETURN_THROWS();
    }
    call.retval = return_value;
    record(true, [&] { zend_call_function(&call, &cache); });
}

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_take, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_FUNCTION(meter_take) {
    ZEND_PARSE_PARAMETERS_NONE();
    if (gc_collect_cycles != collect || zend_interrupt_function != interrupt) {
        zend_throw_error(nullptr, "The meter's hooks are not the outermost, so it would miss work");
        RETURN_THROWS();
    }
    const auto did_work = [](const Pause& pause) { return pause.seconds > kBrief; };
    array_init(return_value);
    add_assoc_double(return_value, "seconds", totals.seconds);
    add_assoc_double(return_value, "in_calls", totals.in_calls);
    add_assoc_long(return_value, "freed", totals.freed);
    add_times(return_value, "collections", &Pause::seconds,
              [](const Pause& pause) { return pause.is_collection; });
    add_times(return_value, "pauses", &Pause::seconds, did_work);
    add_times(return_value, "starts", &Pause::start, did_work);
    totals = {};
    pauses.clear();
}

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_before_collections, 0, 1, IS_VOID, 0)
ZEND_ARG_TYPE_INFO(0, work, IS_CALLABLE, 1)
ZEND_END_ARG_INFO()

ZEND_FUNCTION(meter_before_collections) {
    zval* work = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "z!", &work) == FAILURE) {
        RETURN_THROWS();
    }
    zval old = std::exchange(before_collection, {});
    zval_ptr_dtor(&old);
    if (work != nullptr) {
        ZVAL_COPY(&before_collection, work);
    }
}

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_visits, 0, 0, IS_LONG, 0)
ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, prepare, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

// gcignore skips big arrays only at a safe point, such as this call.
int collect_as_script() {
    zval name;
    ZVAL_STRING(&name, "gc_collect_cycles");
    invoke(&name);
    zval_ptr_dtor(&name);
    return 0;
}

ZEND_FUNCTION(meter_visits) {
    zval* prepare = nullptr;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|z!", &prepare) == FAILURE) {
        RETURN_THROWS();
    }
    const auto run_prepare = [prepare] {
        if (prepare != nullptr) {
            invoke(prepare);
        }
    };
    const std::optional<size_t> visits = meter::count_marks(run_prepare, collect_as_script);
    if (!visits) {
        zend_throw_error(nullptr, "The meter could not count what a collection marks");
        RETURN_THROWS();
    }
    RETURN_LONG(static_cast<zend_long>(*visits));
}

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_reset_peak, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_FUNCTION(meter_reset_peak) {
    ZEND_PARSE_PARAMETERS_NONE();
    zend_memory_reset_peak_usage();
}

void ZEND_FASTCALL do_nothing(zend_execute_data* /*call*/, zval* /*result*/) {}

ZEND_RINIT_FUNCTION(meter) {
    // PHPUnit and Messenger call it for each test or message, and the peak would be that of the last.
    static_cast<zend_internal_function*>(
        zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("memory_reset_peak_usage")))
        ->handler = do_nothing;
    // gcignore keeps the function first in its globals.
    if (const auto* module = static_cast<zend_module_entry*>(
            zend_hash_str_find_ptr(&module_registry, ZEND_STRL("gcignore")))) {
#ifdef ZTS
        void* globals = ts_resource(*module->globals_id_ptr);
#else
        void* globals = module->globals_ptr;
#endif
        next_poll = std::exchange(*static_cast<void (**)()>(globals), timed_poll);
    }
    next_collector = std::exchange(gc_collect_cycles, collect);
    next_interrupt = std::exchange(zend_interrupt_function, interrupt);
    return SUCCESS;
}

ZEND_MSHUTDOWN_FUNCTION(meter) {
    gc_collect_cycles = next_collector;
    zend_interrupt_function = next_interrupt;
    return SUCCESS;
}

// clang-format off
const zend_function_entry functions[] = {
    ZEND_FE(meter_charge, arginfo_charge)
    ZEND_FE(meter_take, arginfo_take)
    ZEND_FE(meter_before_collections, arginfo_before_collections)
    ZEND_FE(meter_visits, arginfo_visits)
    ZEND_FE(meter_reset_peak, arginfo_reset_peak)
    ZEND_FE_END
};
// clang-format on

zend_module_entry meter_module_entry = {
    STANDARD_MODULE_HEADER, "meter", functions, nullptr,        ZEND_MSHUTDOWN(meter),
    ZEND_RINIT(meter),      nullptr, nullptr,   NO_VERSION_YET, STANDARD_MODULE_PROPERTIES,
};

}  // namespace

ZEND_GET_MODULE(meter)
