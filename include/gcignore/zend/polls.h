// The clock of automatic mode: each call of a built-in function counts down, and at zero we get a turn.
//
// The function has returned by then, and its frame is still the top one. That is a safe point under every
// JIT, since compiled code must be ready for any built-in function to read the stack or to throw.
#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// It must set the countdown again. It does not get the call's frame, since a wrapper that saved it would cost
// twice as much. `is_frequent`: the function is one of kFrequentFunctions.
using OnPoll = void (*)(bool is_frequent);

// Once all extensions have started and before any code is compiled: a JIT embeds the handlers' addresses.
// The engine also copies them into subclasses, so there is no way back.
void install_polls(OnPoll on_poll, const zend_module_entry* ours);

// For this thread. Also inside an allocation.
void poll_after(int calls);

// The wrappers of kFrequentFunctions cost real programs about 2%, mostly in cache misses, so they can be
// taken off, and are at first. These two return whether they have changed anything. Also inside an
// allocation.
bool wrap_frequent_functions();
bool unwrap_frequent_functions();

// While they are on: whether the running code is one of them, or PHP code that one may have called.
bool may_run_frequent_function();

// From now on they stay on, as they always do where threads share the functions.
void keep_frequent_functions_wrapped();

}  // namespace gcignore
