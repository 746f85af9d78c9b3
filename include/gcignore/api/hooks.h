// The engine's ways in: its hooks, and the built-in functions that we wrap. Process-wide.
#pragma once

namespace gcignore {

// `is_late`: the module was loaded by dl().
void install_hooks(bool is_late);
void remove_hooks(bool is_late);

// The work of a poll that has found the pacer due.
void serve_poll();

}  // namespace gcignore
