#include "gcignore/engine/collector.h"

#include "gcignore/engine/state.h"

namespace gcignore {
namespace {

// Written only while a single thread runs: at module start-up.
int (*next_collector)() = nullptr;

int collect() {
    State& current = state();
    if (current.collecting) {
        return next_collector();
    }
    const size_t pinned = current.pins.size();
    current.collecting = true;
    const int freed = next_collector();
    current.collecting = false;
    current.pins.release(pinned);
    return freed;
}

}  // namespace

void hook_collector() {
    next_collector = gc_collect_cycles;
    gc_collect_cycles = collect;
}

// A module that dl() loaded is unmapped after each request.
void unhook_collector() {
    if (gc_collect_cycles == collect) {
        gc_collect_cycles = next_collector;
    }
}

}  // namespace gcignore
