// Times every collection, with or without gcignore. It is loaded last, so its hook encloses all others.
// For the benchmark only: one thread, one request.

#include <php.h>
#include <zend_exceptions.h>

#include <ctime>
#include <utility>
#include <vector>

#include "marks.h"

namespace {

struct Pause {
    double seconds;
    int freed;
    bool is_call;
};

int (*next_collector)() = nullptr;
std::vector<Pause> pauses;
Pause current;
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
    if (depth++ == 0) {
        current = {-now(), 0, is_call};
    }
    work();
    if (--depth == 0) {
        current.seconds += now();
        pauses.push_back(current);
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
        current.freed += freed;
    });
    return freed;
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
    if (gc_collect_cycles != collect) {
        zend_throw_error(nullptr, "The meter's hook is not the outermost, so it would miss work");
        RETURN_THROWS();
    }
    array_init(return_value);
    for (const Pause& pause : pauses) {
        zval entry;
        array_init(&entry);
        add_assoc_double(&entry, "seconds", pause.seconds);
        add_assoc_long(&entry, "freed", pause.freed);
        add_assoc_bool(&entry, "is_call", pause.is_call);
        add_next_index_zval(return_value, &entry);
    }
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
    const std::optional<size_t> visits = meter::count_marks(run_prepare, next_collector);
    if (!visits) {
        zend_throw_error(nullptr, "The meter could not count what a collection marks");
        RETURN_THROWS();
    }
    RETURN_LONG(static_cast<zend_long>(*visits));
}

ZEND_MINIT_FUNCTION(meter) {
    next_collector = gc_collect_cycles;
    gc_collect_cycles = collect;
    return SUCCESS;
}

ZEND_MSHUTDOWN_FUNCTION(meter) {
    gc_collect_cycles = next_collector;
    return SUCCESS;
}

// clang-format off
const zend_function_entry functions[] = {
    ZEND_FE(meter_charge, arginfo_charge)
    ZEND_FE(meter_take, arginfo_take)
    ZEND_FE(meter_before_collections, arginfo_before_collections)
    ZEND_FE(meter_visits, arginfo_visits)
    ZEND_FE_END
};
// clang-format on

zend_module_entry meter_module_entry = {
    STANDARD_MODULE_HEADER,
    "meter",
    functions,
    ZEND_MINIT(meter),
    ZEND_MSHUTDOWN(meter),
    nullptr,
    nullptr,
    nullptr,
    NO_VERSION_YET,
    STANDARD_MODULE_PROPERTIES,
};

}  // namespace

ZEND_GET_MODULE(meter)
