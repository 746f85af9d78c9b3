// The clock of automatic mode: each call of a built-in function counts down, and at zero we get a turn.
//
// The function has returned by then, and its frame is still the top one. That is a safe point under every
// JIT, since compiled code must be ready for any built-in function to read the stack or to throw.
#pragma once

#include "gcignore/zend/php.h"

namespace gcignore {

// It must set the countdown again. It takes no arguments, since to keep them would double the cost of a call.
using OnPoll = void (*)();

// Once all extensions have started and before any code is compiled: a JIT embeds the handlers' addresses.
// The engine also copies them into subclasses, so there is no way back.
void install_polls(OnPoll on_poll, const zend_module_entry* ours);

// For this thread. Also inside an allocation.
void poll_after(int calls);

// Whether the calls of kFrequentFunctions count. That takes real programs about 2% longer, mostly for cache
// misses, so at first they do not. Returns whether that has changed. Also inside an allocation.
//
// They always count where threads share the functions, and where no interrupt may be raised. There only a
// poll can follow the call that passes memory_limit, and a JIT's code would keep the handlers that do not
// count.
bool count_frequent_calls(bool counts);

}  // namespace gcignore
