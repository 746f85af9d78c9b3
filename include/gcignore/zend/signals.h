// pcntl runs the handlers of pending signals at every interrupt, whether or not the script has asked for that
// with pcntl_async_signals(). In stock PHP no interrupt comes unless it has.
#pragma once

namespace gcignore {

// Process-wide, as the module starts. `is_late`: the script may have installed handlers already.
void watch_signal_handlers(bool is_late);

// Whether the script has handlers that must run only when it dispatches them.
bool script_dispatches_signals();

}  // namespace gcignore
