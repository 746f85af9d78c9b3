#include "gcignore/zend/polls.h"

#include <array>
#include <utility>

#include "gcignore/zend/frequent_functions.h"
#include "gcignore/zend/interrupts.h"
#include "gcignore/zend/values.h"
#include "gcignore/zend/wrapping.h"

#ifndef TSRM_TLS_MODEL_ATTR
#define TSRM_TLS_MODEL_ATTR
#endif

namespace gcignore {
namespace {

// PHP's own extensions have about 2,000 functions and 2,000 methods. Any more go without.
#ifdef __clang_analyzer__
constexpr size_t kMostPolled = 2;
#else
constexpr size_t kMostPolled = 4096;
#endif

std::array<zif_handler, kMostPolled> originals;
OnPoll poll_handler = nullptr;
// The calls that pass without a poll. To test its sign takes no instruction beyond the subtraction.
TSRM_TLS int countdown TSRM_TLS_MODEL_ATTR = 0;

struct Handlers {
    zif_handler plain;
    zif_handler counting;
};

std::array<Handlers, kFrequentFunctions.size()> frequent;
bool counts_frequent = true;

// Another extension may call a saved handler with a frame of its own. So the frame cannot tell which function
// this is, and each has a trampoline to itself.
template <size_t Index>
void ZEND_FASTCALL call_and_poll(zend_execute_data* call, zval* result) {
    originals[Index](call, result);
    if (UNEXPECTED(--countdown < 0)) {
        poll_handler();
    }
}

template <size_t... Indices>
constexpr std::array<zif_handler, kMostPolled> make_pollers(std::index_sequence<Indices...> /*indices*/) {
    return {call_and_poll<Indices>...};
}

}  // namespace

void install_polls(OnPoll on_poll, const zend_module_entry* ours) {
    static constexpr auto kPollers = make_pollers(std::make_index_sequence<kMostPolled>());
    poll_handler = on_poll;
    size_t count = 0;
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
    const auto note_frequent = [](zif_handler Handlers::*which) {
        for (size_t index = 0; index < frequent.size(); ++index) {
            const zend_internal_function* function =
                find_built_in(CG(function_table), kFrequentFunctions[index]);
            frequent[index].*which = function != nullptr ? function->handler : nullptr;
        }
    };
    note_frequent(&Handlers::plain);
    add_all(CG(function_table), nullptr);
    note_frequent(&Handlers::counting);
    for_each_value(CG(class_table), [&](const zval* entry) {
        const auto* ce = Z_TYPE_P(entry) == IS_PTR ? static_cast<zend_class_entry*>(Z_PTR_P(entry)) : nullptr;
        if (ce != nullptr && ce->type == ZEND_INTERNAL_CLASS) {
            add_all(&ce->function_table, ce);
        }
    });
    counts_frequent = true;
    count_frequent_calls(false);
}

// It goes by name, since a pool of php-fpm can disable a function, which frees it. A handler that another
// extension has put there stays.
bool count_frequent_calls(bool counts) {
    counts = counts || USING_ZTS != 0 || !interrupts_are_safe();
    if (counts == counts_frequent) {
        return false;
    }
    counts_frequent = counts;
    for (size_t index = 0; index < frequent.size(); ++index) {
        const auto [plain, counting] = frequent[index];
        zend_internal_function* function = find_built_in(CG(function_table), kFrequentFunctions[index]);
        if (function != nullptr && function->handler == (counts ? plain : counting)) {
            function->handler = counts ? counting : plain;
        }
    }
    return true;
}

void poll_after(int calls) {
    countdown = calls - 1;
}

}  // namespace gcignore
