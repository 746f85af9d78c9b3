#include "gcignore/zend/jit.h"

#include <algorithm>

#include "gcignore/core/text.h"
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

std::string_view setting(std::string_view name) {
    const auto* entry =
        static_cast<zend_ini_entry*>(zend_hash_str_find_ptr(EG(ini_directives), name.data(), name.size()));
    return entry != nullptr && entry->value != nullptr ? view(entry->value) : "";
}

bool is_on(std::string_view name) {
    return parse_switch(setting(name)).value_or(true);
}

}  // namespace

// opcache.jit is a word, or four digits: CPU features, register allocation, trigger, optimisation level.
JitState jit_state() {
    std::string_view mode = setting("opcache.jit");
    const std::string_view buffer = setting("opcache.jit_buffer_size");
    if (mode == "disable" || buffer.empty() || buffer == "0" || parse_switch(mode) == false ||
        !is_on("opcache.enable") ||
        (std::string_view(sapi_module.name) == "cli" && !is_on("opcache.enable_cli"))) {
        return {};
    }
    const bool has_digits = mode.size() >= 2 && std::all_of(mode.begin(), mode.end(), [](char digit) {
                                return digit >= '0' && digit <= '9';
                            });
    if (has_digits ? mode[mode.size() - 2] == '5' : list_contains("1,on,yes,true,tracing", mode)) {
        return {true, ZEND_OBSERVER_ENABLED ? kObservedTracingSurvives : kTracingSurvives};
    }
    // The function JIT leaves a loop for the interrupt without saving the variables that it keeps in
    // registers, which it does with global register allocation from level 3.
    return {true, has_digits && (mode.size() < 3 || mode[mode.size() - 3] != '2' || mode.back() < '3')};
}

}  // namespace gcignore
