// All mutable state, one copy a thread. A fatal error is a longjmp past C++ destructors, so whatever
// outlives a call into PHP code lives here and is reset for each request.
#pragma once

#include <new>
#include <string>

#include "gcignore/core/bitset.h"
#include "gcignore/core/table_cache.h"
#include "gcignore/engine/admission.h"
#include "gcignore/engine/pins.h"
#include "gcignore/engine/tables.h"

namespace gcignore {

struct Settings {
    std::string trusted_extensions;
};

struct State {
    size_t& count(Hiding hiding) { return counts[static_cast<size_t>(hiding)]; }

    // Hidden objects by state. No safety argument rests on these.
    std::array<size_t, 4> counts{};
    // Between the start of zend_gc_collect_cycles and its return. Stays set after a fatal error in a
    // destructor, as the engine's own flag does.
    bool collecting = false;

    TableFamily standard_tables{};
    TableCache<zend_object_handlers, TableFamily> other_tables;
    // After RSHUTDOWN, hidden objects are freed without our free_obj.
    bool request_ended = false;
    AdmissionMemo admissions;
    // The handles of automatically frozen objects.
    Bitset auto_frozen;

    Pins pins;
    Settings settings;
};

}  // namespace gcignore

// Raw storage, because the engine decides when globals are constructed.
ZEND_BEGIN_MODULE_GLOBALS(gcignore)
alignas(gcignore::State) std::array<unsigned char, sizeof(gcignore::State)> storage;
ZEND_END_MODULE_GLOBALS(gcignore)

#pragma GCC visibility push(hidden)
ZEND_EXTERN_MODULE_GLOBALS(gcignore)
#pragma GCC visibility pop

namespace gcignore {

inline State& state() {
    return *std::launder(reinterpret_cast<State*>(&ZEND_MODULE_GLOBALS_ACCESSOR(gcignore, storage)));
}

}  // namespace gcignore
