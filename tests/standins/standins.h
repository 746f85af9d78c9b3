// A test-only extension that does what some other extensions do to the engine. It does nothing until it is
// called.
#pragma once

#include <php.h>

// StandIn\spawn(Closure $body): int runs the body on a new stack until it pauses or ends, and returns its
// number.
ZEND_FUNCTION(spawn);
// StandIn\pause(): void goes back to whoever spawned or resumed this coroutine.
ZEND_FUNCTION(pause);
// StandIn\resume(int $coroutine): bool is false if the coroutine had already ended.
ZEND_FUNCTION(resume);

// StandIn\profile(): array{collections: int, freed: int} hooks gc_collect_cycles outside every other hook,
// and returns what that hook has been told since the first call.
ZEND_FUNCTION(profile);
