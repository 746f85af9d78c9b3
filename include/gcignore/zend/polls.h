// The clock of automatic mode: each call of a built-in function counts down, and at zero we get a turn.
//
// The function has returned by then, and its frame is still the top one. That is a safe point under every
// JIT, since compiled code must be ready for any built-in function to read the stack or to throw.
#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// It must set the countdown again. It is told whether the function was one of kFrequentFunctions, but not of
// the call: to keep that would double its cost.
using OnPoll = void (*)(bool is_frequent);

// Once all extensions have started and before any code is compiled: a JIT embeds the handlers' addresses.
// The engine also copies them into subclasses, so there is no way back.
void install_polls(OnPoll on_poll, const zend_module_entry* ours);

// For this thread. Also inside an allocation.
void poll_after(int calls);

// The wrappers of kFrequentFunctions cost real programs about 2%, mostly in cache misses, so they can be
// taken off, and are at first. These return whether they have changed anything. Also inside an allocation.
//
// The wrappers stay on where threads share the functions, and where no interrupt may be raised. There only a
// poll can follow the call that passes memory_limit, and a JIT's code would keep the bare handlers.
bool wrap_frequent_functions();
bool unwrap_frequent_functions();

}  // namespace gcignore
