// Our link in the chain of gc_collect_cycles hooks.
#pragma once

namespace gcignore {

void hook_collector();
void unhook_collector();

// A full collection, through the whole chain so that profilers see it. Returns the number of values freed:
// 0 inside another collection.
int collect_full();

}  // namespace gcignore
