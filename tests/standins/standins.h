// A test-only extension that does what some other extensions do to the engine. Its hooks only count.
// STANDINS_NAME in the environment gives it another extension's name.
#pragma once

#include <php.h>

// StandIn\spawn(Closure $body): int runs the body on a new stack until it pauses or ends, and returns its
// number.
ZEND_FUNCTION(spawn);
// StandIn\pause(): void goes back to whoever spawned or resumed this coroutine.
ZEND_FUNCTION(pause);
// StandIn\resume(int $coroutine): bool is false if the coroutine had already ended.
ZEND_FUNCTION(resume);

// As Xdebug, hooks gc_collect_cycles as it starts, after gcignore has.
void hook_collector();
// StandIn\profile(): array{collections: int, freed: int} is what that hook has been told.
ZEND_FUNCTION(profile);

// With STANDINS_OBSERVE in the environment, an observer sees every call from the start.
// StandIn\observed_calls(): int counts those that have ended.
void observe_calls();
ZEND_FUNCTION(observed_calls);

// As Excimer, hooks the VM's interrupt as it starts.
void hook_interrupts();
// StandIn\sleep_until_alarm(int $milliseconds): void sleeps, and raises an interrupt once as a timer would.
ZEND_FUNCTION(sleep_until_alarm);
// StandIn\interrupts(): array{alarms: int, foreign: int} counts those that the hook has seen. Swoole would
// have switched coroutines at the foreign ones.
ZEND_FUNCTION(interrupts);

// Notes the handler of substr() as it starts, which is before gcignore wraps any.
void note_handler();
// StandIn\substr_is_wrapped(): bool tells whether it has another now.
ZEND_FUNCTION(substr_is_wrapped);
