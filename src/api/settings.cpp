#include "gcignore/api/settings.h"

#include "gcignore/core/allocation.h"
#include "gcignore/core/text.h"
#include "gcignore/engine/automatic.h"
#include "gcignore/engine/state.h"

namespace gcignore {
namespace {

constexpr int kMostGrowth = 1000;

// Stores a parsed value, or warns and leaves the old one.
template <typename Value>
zend_result store(Value& setting, const std::optional<Value>& parsed, const zend_ini_entry* entry,
                  const zend_string* text, const char* expected) {
    if (parsed) {
        setting = *parsed;
        return SUCCESS;
    }
    zend_error(E_WARNING, "%s must be %s, not \"%s\"", ZSTR_VAL(entry->name), expected, ZSTR_VAL(text));
    return FAILURE;
}

zend_result store_switch(bool& setting, const zend_ini_entry* entry, const zend_string* text) {
    return store(setting, parse_switch(view(text)), entry, text, "on or off");
}

ZEND_INI_MH(set_automatic) {
    if (store_switch(state().settings.automatic, entry, new_value) == FAILURE) {
        return FAILURE;
    }
    // At the other stages there are no objects.
    if (!state().settings.automatic && stage == ZEND_INI_STAGE_RUNTIME) {
        leave_automatic_mode();
    }
    return SUCCESS;
}

ZEND_INI_MH(set_auto_stress) {
    return store_switch(state().settings.auto_stress, entry, new_value);
}

ZEND_INI_MH(set_explicit_full) {
    return store_switch(state().settings.explicit_full, entry, new_value);
}

ZEND_INI_MH(set_growth) {
    return store(state().settings.growth, parse_percent(view(new_value), 1, kMostGrowth), entry, new_value,
                 "a whole percentage from 1 to 1000");
}

ZEND_INI_MH(set_trusted_extensions) {
    if (!try_allocating([&] { state().settings.trusted_extensions = view(new_value); })) {
        return FAILURE;
    }
    state().admissions = {};
    return SUCCESS;
}

// The ini parser turns "on" and "off" into "1" and "", and nobody means a file of that name.
ZEND_INI_MH(set_report) {
    std::string_view destination = trim(view(new_value));
    const std::optional<bool> on = parse_switch(destination);
    if (on.has_value() || list_contains("stderr,php://stderr", destination)) {
        destination = on.value_or(true) ? kStandardError : "";
    }
    return try_allocating([&] { state().settings.report = destination; }) ? SUCCESS : FAILURE;
}

// clang-format off
PHP_INI_BEGIN()
    PHP_INI_ENTRY("gcignore.auto", "0", PHP_INI_ALL, set_automatic)
    PHP_INI_ENTRY("gcignore.auto_stress", "0", PHP_INI_ALL, set_auto_stress)
    PHP_INI_ENTRY("gcignore.explicit_full", "1", PHP_INI_ALL, set_explicit_full)
    PHP_INI_ENTRY("gcignore.growth", "25", PHP_INI_ALL, set_growth)
    PHP_INI_ENTRY("gcignore.report", "", PHP_INI_SYSTEM, set_report)
    PHP_INI_ENTRY("gcignore.trusted_extensions", "", PHP_INI_ALL, set_trusted_extensions)
PHP_INI_END()
// clang-format on

}  // namespace

void register_settings([[maybe_unused]] int type, int module_number) {
    REGISTER_INI_ENTRIES();
}

void unregister_settings([[maybe_unused]] int type, int module_number) {
    UNREGISTER_INI_ENTRIES();
}

}  // namespace gcignore
