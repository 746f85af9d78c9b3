#include "gcignore/zend/jit.h"

#include <charconv>

#include "gcignore/support/text.h"
#include "gcignore/zend/php.h"

extern "C" {
#include <zend_observer.h>
}

#include <SAPI.h>

namespace gcignore {
namespace {

// Earlier releases resume an interrupted trace at the wrong opcode, and those of 8.1 skip a turn of the loop.
constexpr bool kTracingSurvives = (PHP_VERSION_ID >= 80227 && PHP_VERSION_ID < 80300) ||
                                  (PHP_VERSION_ID >= 80315 && PHP_VERSION_ID < 80400) ||
                                  PHP_VERSION_ID >= 80402;
// Earlier releases crash if the interrupt comes at the start of a call that an observer watches.
constexpr bool kObservedTracingSurvives =
    (PHP_VERSION_ID >= 80422 && PHP_VERSION_ID < 80500) || PHP_VERSION_ID >= 80507;
// zend_jit_trace_stack_needs_deoptimization looks for registers before the IR backend has given out any. So
// a loop that uses its first opline, as a foreach does, jumps to the interrupt without saving them.
constexpr bool kTracingLosesRegisters = PHP_VERSION_ID >= 80400;

std::string_view setting(std::string_view name) {
    const auto* entry =
        static_cast<zend_ini_entry*>(zend_hash_str_find_ptr(EG(ini_directives), name.data(), name.size()));
    return entry != nullptr && entry->value != nullptr ? view(entry->value) : "";
}

bool is_on(std::string_view name) {
    return parse_switch(setting(name)).value_or(true);
}

struct Mode {
    // 0 is none, 1 local and 2 global.
    long registers;
    bool is_tracing;
    long level;
};

// opcache.jit is a word, or up to four digits: CPU features, register allocation, trigger and level.
Mode mode_of(std::string_view word) {
    long number = list_contains("1,on,yes,true,tracing", word) ? 1254 : 0;
    if (number == 0 && std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc()) {
        number = 1205;
    }
    return {number / 100 % 10, number / 10 % 10 == 5, number % 10};
}

const char* fault_of(const Mode& mode) {
    constexpr const char* kWrongResults =
        "this mode of opcache.jit computes wrong results if it is interrupted";
    // The function JIT leaves a loop for the interrupt without saving the variables that it keeps in
    // registers.
    if (!mode.is_tracing) {
        return mode.registers == 2 && mode.level >= 3 ? kWrongResults : nullptr;
    }
    if (!kTracingSurvives || (ZEND_OBSERVER_ENABLED && !kObservedTracingSurvives)) {
        return kWrongResults;
    }
    if (kTracingLosesRegisters && mode.registers > 0 && mode.level >= 2) {
        return "the tracing JIT loses the variables that it keeps in registers if it is interrupted; "
               "opcache.jit=1054 keeps none there";
    }
    return nullptr;
}

}  // namespace

JitState jit_state() {
    const std::string_view word = setting("opcache.jit");
    const std::string_view buffer = setting("opcache.jit_buffer_size");
    if (list_contains("disable", word) || buffer.empty() || buffer == "0" || parse_switch(word) == false ||
        !is_on("opcache.enable") ||
        (std::string_view(sapi_module.name) == "cli" && !is_on("opcache.enable_cli"))) {
        return {};
    }
    return {true, fault_of(mode_of(word))};
}

}  // namespace gcignore
