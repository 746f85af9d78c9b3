// The two kinds of collection. Both run destructors, which may call anything, and neither may start while
// state().collecting.
#pragma once

#include "gcignore/core/costs.h"
#include "gcignore/engine/tables.h"

namespace gcignore {

// The collector that was there before our hook. Written only at module start-up.
extern int (*next_collector)();

// Leaves hidden objects alone.
Collection collect_young();

struct FullCollection {
    Collection collection;
    Seconds trace = 0;
    bool ran_destructors = false;
};

// Sees through the objects whose state is `strongest` or weaker. Survivors keep their state.
FullCollection collect_through(Hiding strongest);

// The same for a script that asks. PHP collects a second time after destructors, and the first
// trace took for alive what they may have dropped. So this traces again, and collects if it finds a suspect.
FullCollection collect_thoroughly(Hiding strongest);

}  // namespace gcignore
