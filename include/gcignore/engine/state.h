// All mutable state, one copy a thread. A fatal error is a longjmp past C++ destructors, so whatever
// outlives a call into PHP code lives here and is reset for each request.
#pragma once

#include <new>
#include <numeric>
#include <string>

#include "gcignore/core/bitset.h"
#include "gcignore/core/policy.h"
#include "gcignore/core/statistics.h"
#include "gcignore/core/table_cache.h"
#include "gcignore/engine/admission.h"
#include "gcignore/engine/held_arrays.h"
#include "gcignore/engine/pins.h"
#include "gcignore/engine/reporting.h"
#include "gcignore/engine/tables.h"
#include "gcignore/engine/trace.h"

namespace gcignore {

constexpr std::string_view kStandardError = "stderr";

struct Settings {
    bool automatic = false;
    bool auto_stress = false;
    bool explicit_full = true;
    int growth = 0;
    std::string trusted_extensions;
    // Empty, kStandardError or a path.
    std::string report;
};

struct RequestState {
    size_t& count(Hiding hiding) { return counts[static_cast<size_t>(hiding)]; }

    [[nodiscard]] size_t count_up_to(Hiding strongest) const {
        return std::accumulate(counts.begin(), counts.begin() + static_cast<ptrdiff_t>(strongest) + 1,
                               size_t{0});
    }

    // Hidden objects by state. No safety argument rests on these.
    std::array<size_t, 4> counts{};
    // Between the start of zend_gc_collect_cycles and its return. Stays set after a fatal error in a
    // destructor, as the engine's own flag does.
    bool collecting = false;
    // After RSHUTDOWN, hidden objects are freed without our free_obj.
    bool request_ended = false;
    // collect_full() is on its way through the chain of hooks.
    bool full_requested = false;
    // In a full collection, objects hidden no more strongly than this show what they hold, unless the
    // trace reached them.
    Hiding seen_through = Hiding::Visible;
    // The handles of automatically frozen objects, and of other hidden ones that a census has met.
    Bitset known_hidden;

    AdmissionMemo admissions;
    Pins pins;
    Trace trace;
    HeldArrays held_arrays;
    Statistics statistics;
    // For status()'s full_due.
    Growth growth;

    Policy policy;
    ForeignObjects foreign_objects{};
    // The work of the last census that collections have not yet paid for.
    size_t census_debt = 0;

    Reporter reporter;
    // While analyze() turns them into arrays.
    std::optional<Findings> findings;
};

struct State : RequestState {
    TableFamily standard_tables{};
    TableCache<zend_object_handlers, TableFamily> other_tables;
    Settings settings;
    bool warned_of_report = false;
};

}  // namespace gcignore

// Raw storage, because the engine decides when globals are constructed.
ZEND_BEGIN_MODULE_GLOBALS(gcignore)
alignas(gcignore::State) std::array<unsigned char, sizeof(gcignore::State)> storage;
ZEND_END_MODULE_GLOBALS(gcignore)

#ifdef __GNUC__
#pragma GCC visibility push(hidden)
#endif
ZEND_EXTERN_MODULE_GLOBALS(gcignore)
#ifdef __GNUC__
#pragma GCC visibility pop
#endif

namespace gcignore {

inline State& state() {
    return *std::launder(reinterpret_cast<State*>(&ZEND_MODULE_GLOBALS_ACCESSOR(gcignore, storage)));
}

}  // namespace gcignore
