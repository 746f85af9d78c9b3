#include "gcignore/api/settings.h"

#include "gcignore/api/parts.h"
#include "gcignore/support/allocation.h"
#include "gcignore/zend/text.h"

namespace gcignore {
namespace {

constexpr int kMostPercent = 1000;
constexpr double kMostAmount = 1e9;

// The parts of a request may belong to one that is over, so this must not touch its objects as enter() does.
Settings& settings() {
    return this_thread<Parts>->thread.settings;
}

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
    if (store_switch(settings().automatic, entry, new_value) == FAILURE) {
        return FAILURE;
    }
    if (stage != ZEND_INI_STAGE_RUNTIME && stage != ZEND_INI_STAGE_HTACCESS) {
        settings().operator_chose_automatic = settings().automatic;
    }
    // At the other stages there are no objects.
    if (stage == ZEND_INI_STAGE_RUNTIME) {
        enter().scheduler.follow_settings();
    }
    return SUCCESS;
}

ZEND_INI_MH(set_explicit_full) {
    return store_switch(settings().explicit_full, entry, new_value);
}

ZEND_INI_MH(set_growth) {
    return store(settings().growth, parse_percent(view(new_value), 1, kMostPercent), entry, new_value,
                 "a whole percentage from 1 to 1000");
}

// The ini parser turns "off" into "" and "on" into "1", so one percent needs its sign.
ZEND_INI_MH(set_overdraft) {
    const std::optional<bool> word = parse_switch(view(new_value));
    if (word == true) {
        zend_error(E_WARNING,
                   "%s is a percentage and not a switch: write 100 for the default, or 1%% for one percent",
                   ZSTR_VAL(entry->name));
        return FAILURE;
    }
    return store(settings().overdraft, word ? 0 : parse_percent(view(new_value), 0, kMostPercent), entry,
                 new_value, "a whole percentage from 0 to 1000");
}

// For a setting in which 0, or off, means no bound.
std::optional<Seconds> parse_bound(std::string_view text, std::string_view unit, Seconds per_unit) {
    const std::optional<double> amount =
        parse_switch(text) == false ? 0 : parse_amount(text, unit, kMostAmount);
    return amount ? std::optional(*amount > 0 ? *amount * per_unit : kForever) : std::nullopt;
}

ZEND_INI_MH(set_pause) {
    return store(settings().pause, parse_bound(view(new_value), "ms", 1e-3), entry, new_value,
                 "a number of milliseconds, or 0 for whole pauses");
}

ZEND_INI_MH(set_full_interval) {
    return store(settings().full_interval, parse_bound(view(new_value), "s", 1), entry, new_value,
                 "a number of seconds, or 0 for none");
}

ZEND_INI_MH(set_trusted_extensions) {
    if (!try_allocating([&] { settings().trusted_extensions = view(new_value); })) {
        return FAILURE;
    }
    this_thread<Parts>->admissions.forget();
    return SUCCESS;
}

zend_result store_destination(Destination& setting, const zend_string* text) {
    return try_allocating([&] { setting = parse_destination(view(text)); }) ? SUCCESS : FAILURE;
}

ZEND_INI_MH(set_log) {
    return store_destination(settings().log, new_value);
}

ZEND_INI_MH(set_report) {
    return store_destination(settings().report, new_value);
}

zend_result store_file(Destination& setting, const zend_ini_entry* entry, const zend_string* text) {
    Destination parsed;
    if (store_destination(parsed, text) == FAILURE) {
        return FAILURE;
    }
    if (parsed.kind != Destination::Kind::File && parsed.kind != Destination::Kind::None) {
        return store(setting, std::optional<Destination>(), entry, text, "the path of a file");
    }
    setting = std::move(parsed);
    return SUCCESS;
}

ZEND_INI_MH(set_trigger) {
    return store_file(settings().trigger, entry, new_value);
}

ZEND_INI_MH(set_snapshot) {
    return store_file(settings().snapshot, entry, new_value);
}

#ifdef GCIGNORE_TESTING
ZEND_INI_MH(set_auto_stress) {
    return store_switch(settings().auto_stress, entry, new_value);
}

ZEND_INI_MH(set_big_array) {
    const std::optional<double> amount = parse_amount(view(new_value), "", kMostAmount);
    const bool is_count = amount && *amount >= 1 && *amount == static_cast<int>(*amount);
    return store(settings().big_array, is_count ? std::optional(static_cast<int>(*amount)) : std::nullopt,
                 entry, new_value, "a whole number of elements, from 1");
}

ZEND_INI_MH(set_test_clock) {
    const std::optional<Seconds> time = parse_amount(view(new_value), "s", kMostAmount);
    const bool is_valid = time || trim(view(new_value)).empty();
    return store(settings().test_clock, is_valid ? std::optional<std::optional<Seconds>>(time) : std::nullopt,
                 entry, new_value, "empty or a number of seconds");
}
#endif

// clang-format off
PHP_INI_BEGIN()
    PHP_INI_ENTRY("gcignore.auto", "0", PHP_INI_ALL, set_automatic)
    PHP_INI_ENTRY("gcignore.explicit_full", "1", PHP_INI_ALL, set_explicit_full)
    PHP_INI_ENTRY("gcignore.full_interval", "60", PHP_INI_ALL, set_full_interval)
    PHP_INI_ENTRY("gcignore.growth", "25", PHP_INI_ALL, set_growth)
    PHP_INI_ENTRY("gcignore.log", "", PHP_INI_SYSTEM, set_log)
    PHP_INI_ENTRY("gcignore.overdraft", "100", PHP_INI_SYSTEM, set_overdraft)
    PHP_INI_ENTRY("gcignore.pause_ms", "2", PHP_INI_ALL, set_pause)
    PHP_INI_ENTRY("gcignore.report", "", PHP_INI_SYSTEM, set_report)
    PHP_INI_ENTRY("gcignore.snapshot", "", PHP_INI_SYSTEM, set_snapshot)
    PHP_INI_ENTRY("gcignore.trigger", "", PHP_INI_SYSTEM, set_trigger)
    PHP_INI_ENTRY("gcignore.trusted_extensions", "", PHP_INI_ALL, set_trusted_extensions)
#ifdef GCIGNORE_TESTING
    PHP_INI_ENTRY("gcignore.auto_stress", "0", PHP_INI_ALL, set_auto_stress)
    PHP_INI_ENTRY("gcignore.big_array", "1024", PHP_INI_ALL, set_big_array)
    PHP_INI_ENTRY("gcignore.test_clock", "", PHP_INI_ALL, set_test_clock)
#endif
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
