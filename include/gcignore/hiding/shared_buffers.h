// From version 2, copies of an ext-ds collection share one buffer, and each shows the collector all that is
// in it. The collector then counts references that do not exist, and frees live values unless the same run
// happens to reach them another way. Hiding any object can cut that way. So while anything is hidden, these
// collections show nothing, and keep what they hold alive.
#pragma once

namespace gcignore {

// As a request begins. Only the first call does anything, and only with such a version loaded.
void guard_shared_buffers();

// Why automatic mode must stay off, or null. It must not impose that no cycle through ext-ds is collected.
const char* obstacle_to_automatic_mode();

}  // namespace gcignore
