// Our link in the chain of gc_collect_cycles hooks.
#pragma once

namespace gcignore {

void hook_collector();
void unhook_collector();

}  // namespace gcignore
