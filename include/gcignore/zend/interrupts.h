// The fallback for a script that has passed a memory limit in code which neither calls nor drops anything.
#pragma once

namespace gcignore {

// Process-wide, once all extensions have started. `serve` is called at every interrupt, whoever raised it.
// `is_late`: the module was loaded by dl().
void hook_interrupts(void (*serve)(), bool is_late);
void unhook_interrupts();

// Once for the process. From the first pcntl_signal() on, no interrupt is raised.
void watch_signal_handlers();

// Asks the VM to call us at its next jump or call, if the program cannot tell. Returns whether it has. Also
// inside an allocation.
bool raise_interrupt_if_safe();

}  // namespace gcignore
