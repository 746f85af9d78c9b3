#include "gcignore/api/parts.h"
#include "gcignore/api/results.h"

namespace {

using gcignore::add_count;

// In the order of gcignore::Reason.
constexpr std::array<const char*, gcignore::kReasons> kReasonKeys = {
    "explicit", "growth", "memory_limit", "periodic", "resources", "resident_size"};
// No collection has these reasons, but scripts read the keys.
constexpr std::array<const char*, 2> kRetiredReasonKeys = {"foreign_objects", "many_roots"};

void add_totals(zval* result, const gcignore::Totals& totals, const std::array<const char*, 4>& keys) {
    add_count(result, keys[0], totals.runs);
    add_assoc_double(result, keys[1], totals.time);
    add_count(result, keys[2], totals.freed);
    add_assoc_double(result, keys[3], totals.longest_pause);
}

}  // namespace

ZEND_FUNCTION(GcIgnore_status) {
    ZEND_PARSE_PARAMETERS_NONE();
    gcignore::Parts& parts = gcignore::enter();
    const gcignore::Statistics& statistics = parts.monitor.statistics();
    const bool full_due = parts.scheduler.full_due();
    gcignore::Totals full = statistics.full;
    full.runs = statistics.full_collections();

    array_init_size(return_value, 16);
    add_count(return_value, "ignored", parts.hider.count(gcignore::Hiding::Ignored));
    add_count(return_value, "frozen", parts.hider.count_up_to(gcignore::Hiding::Frozen));
    add_totals(return_value, statistics.young,
               {"young_runs", "young_time", "young_freed", "young_longest_pause"});
    add_totals(return_value, full, {"full_runs", "full_time", "full_freed", "full_longest_pause"});
    add_assoc_bool(return_value, "full_due", full_due);
    zval reasons;
    array_init(&reasons);
    for (size_t reason = 0; reason < gcignore::kReasons; ++reason) {
        add_count(&reasons, kReasonKeys[reason], statistics.full_reasons[reason]);
    }
    for (const char* key : kRetiredReasonKeys) {
        add_count(&reasons, key, 0);
    }
    add_assoc_zval(return_value, "full_reasons", &reasons);
    add_count(return_value, "arrays_skipped", parts.big_arrays.skipped());
}
