#include "gcignore/zend/polls.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include "gcignore/zend/frames.h"
#include "gcignore/zend/frequent_functions.h"
#include "gcignore/zend/values.h"
#include "gcignore/zend/wrapping.h"

#ifndef TSRM_TLS_MODEL_ATTR
#define TSRM_TLS_MODEL_ATTR
#endif

namespace gcignore {
namespace {

// They have the first indices.
constexpr size_t kFrequent = kFrequentFunctions.size();
// PHP's own extensions have about 2,000 functions and 2,000 methods. Any more go without.
#ifdef __clang_analyzer__
constexpr size_t kMostPolled = kFrequent + 1;
#else
constexpr size_t kMostPolled = 4096;
#endif

std::array<zif_handler, kMostPolled> originals;
OnPoll poll_handler = nullptr;
bool frequent_are_wrapped = false;
std::atomic<bool> frequent_stay_wrapped{USING_ZTS != 0};
// The calls that pass without a poll. To test its sign takes no instruction beyond the subtraction.
TSRM_TLS int countdown TSRM_TLS_MODEL_ATTR = 0;

// Another extension may call a saved handler with a frame of its own. So the frame cannot tell which function
// this is, and each has a trampoline to itself.
template <size_t Index>
void ZEND_FASTCALL call_and_poll(zend_execute_data* call, zval* result) {
    originals[Index](call, result);
    if (UNEXPECTED(--countdown < 0)) {
        poll_handler(Index < kFrequent);
    }
}

template <size_t... Indices>
constexpr std::array<zif_handler, kMostPolled> make_pollers(std::index_sequence<Indices...> /*indices*/) {
    return {call_and_poll<Indices>...};
}

constexpr auto kPollers = make_pollers(std::make_index_sequence<kMostPolled>());

// It goes by name, since a pool of php-fpm can disable a function, which frees it.
template <typename Visit>
void for_each_frequent(Visit visit) {
    for (size_t index = 0; index < kFrequent; ++index) {
        if (zend_internal_function* function = find_built_in(CG(function_table), kFrequentFunctions[index])) {
            visit(function->handler, index);
        }
    }
}

// A handler that another extension has put there stays.
bool set_wrapped(bool wrapped) {
    if (wrapped == frequent_are_wrapped) {
        return false;
    }
    frequent_are_wrapped = wrapped;
    for_each_frequent([wrapped](zif_handler& handler, size_t index) {
        if (handler == originals[index] || handler == kPollers[index]) {
            handler = wrapped ? kPollers[index] : originals[index];
        }
    });
    return true;
}

}  // namespace

void install_polls(OnPoll on_poll, const zend_module_entry* ours) {
    poll_handler = on_poll;
    // With no handler, add_all() leaves them out.
    for_each_frequent(
        [](zif_handler& handler, size_t index) { originals[index] = std::exchange(handler, nullptr); });
    size_t count = kFrequent;
    const auto add_all = [&](const HashTable* functions, const zend_class_entry* scope) {
        for_each_value(functions, [&](const zval* entry) {
            auto* function =
                Z_TYPE_P(entry) == IS_PTR ? static_cast<zend_internal_function*>(Z_PTR_P(entry)) : nullptr;
            // spl_autoload_register() knows spl_autoload_call() by its handler. list_autoloaders() calls
            // spl_autoload_functions() in the middle of reading the heap.
            if (function != nullptr && function->type == ZEND_INTERNAL_FUNCTION && function->scope == scope &&
                function->handler != nullptr && function->module != ours && count < kMostPolled &&
                view(function->function_name) != "spl_autoload_call" &&
                view(function->function_name) != "spl_autoload_functions") {
                originals[count] = std::exchange(function->handler, kPollers[count]);
                ++count;
            }
        });
    };
    add_all(CG(function_table), nullptr);
    for_each_value(CG(class_table), [&](const zval* entry) {
        const auto* ce = Z_TYPE_P(entry) == IS_PTR ? static_cast<zend_class_entry*>(Z_PTR_P(entry)) : nullptr;
        if (ce != nullptr && ce->type == ZEND_INTERNAL_CLASS) {
            add_all(&ce->function_table, ce);
        }
    });
    for_each_frequent([](zif_handler& handler, size_t index) { handler = kPollers[index]; });
    frequent_are_wrapped = true;
    unwrap_frequent_functions();
}

bool wrap_frequent_functions() {
    return set_wrapped(true);
}

bool unwrap_frequent_functions() {
    return !frequent_stay_wrapped && set_wrapped(false);
}

bool may_run_frequent_function() {
    const zend_execute_data* frame = EG(current_execute_data);
    if (frame == nullptr || frame->func == nullptr || zend_is_compiling()) {
        return false;
    }
    return runs_php_code(frame) || std::count(kPollers.begin(), kPollers.begin() + kFrequent,
                                              frame->func->internal_function.handler) > 0;
}

void keep_frequent_functions_wrapped() {
    frequent_stay_wrapped = true;
    set_wrapped(true);
}

void poll_after(int calls) {
    countdown = calls - 1;
}

}  // namespace gcignore
