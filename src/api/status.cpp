#include <array>
#include <cmath>

#include "gcignore/api/parts.h"
#include "gcignore/api/results.h"

namespace {

using gcignore::add_count;

void add_totals(zval* result, const gcignore::Totals& totals, const std::array<const char*, 4>& keys) {
    add_count(result, keys[0], totals.runs);
    add_assoc_double(result, keys[1], totals.time);
    add_count(result, keys[2], totals.freed);
    add_assoc_double(result, keys[3], totals.longest_pause);
}

void add_pauses(zval* result, const gcignore::Statistics& statistics) {
    zval buckets;
    array_init_size(&buckets, gcignore::kBounds.size());
    size_t count = 0;
    for (size_t bin = 0; bin < gcignore::kBounds.size(); ++bin) {
        count += statistics.bins[bin].runs;
        add_count(&buckets, gcignore::kBounds[bin].label, count);
    }
    add_assoc_zval(result, "pauses", &buckets);
    add_assoc_double(result, "pause_time", statistics.all.time);
    add_assoc_double(result, "longest_pause", statistics.all.longest_pause);
    add_assoc_double(result, "pause_cpu_time", statistics.cpu_time);
    add_assoc_double(result, "longest_pause_cpu_time", statistics.longest_cpu_time);
    add_assoc_double(result, "last_pause", statistics.last.length);
    add_assoc_string(result, "last_pause_kind",
                     gcignore::kPauseKindNames[static_cast<size_t>(statistics.last.kind)]);
}

// PHP's allocations can end in a fatal error, but run no code that could change the rows.
void add_growing(zval* result, const std::vector<gcignore::Growth>& growing) {
    zval rows;
    array_init(&rows);
    for (const gcignore::Growth& growth : growing) {
        zval row;
        array_init(&row);
        add_assoc_stringl(&row, "path", growth.path.data(), growth.path.size());
        add_count(&row, "bytes", growth.bytes);
        add_assoc_long(&row, "bytes_per_second", zend_dval_to_lval(std::ceil(growth.bytes_per_second)));
        if (growth.seconds_to_limit) {
            add_assoc_double(&row, "seconds_to_limit", *growth.seconds_to_limit);
        }
        add_next_index_zval(&rows, &row);
    }
    add_assoc_zval(result, "growing", &rows);
}

}  // namespace

ZEND_FUNCTION(GcIgnore_status) {
    ZEND_PARSE_PARAMETERS_NONE();
    gcignore::Parts& parts = gcignore::enter();
    const gcignore::Statistics& statistics = parts.statistics;
    const bool full_due = parts.scheduler.full_due();
    gcignore::Totals full = statistics.full;
    full.runs = statistics.full_collections();

    array_init_size(return_value, 32);
    add_assoc_string(return_value, "state",
                     gcignore::kStateNames[static_cast<size_t>(parts.scheduler.state())]);
    add_assoc_string(return_value, "state_reason", parts.monitor.reason());
    add_count(return_value, "memory_goal", parts.scheduler.memory_goal());
    add_count(return_value, "live_memory", statistics.live_memory);
    add_assoc_bool(return_value, "in_round", parts.scheduler.in_round());
    add_count(return_value, "ignored", parts.hider.count(gcignore::Hiding::Ignored));
    add_count(return_value, "frozen", parts.hider.count_up_to(gcignore::Hiding::Frozen));
    add_totals(return_value, statistics.young,
               {"young_runs", "young_time", "young_freed", "young_longest_pause"});
    add_totals(return_value, full, {"full_runs", "full_time", "full_freed", "full_longest_pause"});
    add_assoc_bool(return_value, "full_due", full_due);
    zval reasons;
    array_init(&reasons);
    for (size_t reason = 0; reason < gcignore::kReasons; ++reason) {
        add_count(&reasons, gcignore::kReasonNames[reason], statistics.full_reasons[reason]);
    }
    add_assoc_zval(return_value, "full_reasons", &reasons);
    add_count(return_value, "arrays_skipped", parts.big_arrays.skipped());
    add_assoc_double(return_value, "upkeep_time", statistics.upkeep.time);
    add_pauses(return_value, statistics);
    add_count(return_value, "log_lost", parts.log.lost());
    add_growing(return_value, parts.alarm.growing());
}

ZEND_FUNCTION(GcIgnore_report) {
    ZEND_PARSE_PARAMETERS_NONE();
    gcignore::Parts& parts = gcignore::enter();
    // Not a local, since making the result may end in a fatal error.
    std::string& text = parts.report;
    const gcignore::Seconds start = gcignore::now();
    const bool is_written = gcignore::try_allocating([&] { text = parts.reporter.report_now(); });
    parts.monitor.heap_was_read(gcignore::now() - start);
    if (!is_written) {
        zend_throw_error(nullptr, "Cannot write the report: out of memory");
        return;
    }
    // Clang's analyser sees a null pointer in RETURN_STRINGL.
    RETURN_NEW_STR(zend_string_concat2(text.data(), text.size(), "", 0));
}
