--TEST--
The timer's thread does not wake while the script sleeps, nor once automatic mode is off
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_proc(); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

function wakings_during(Closure $action): int
{
    $timer = 'self/task/' . current(array_diff(thread_ids(), [getmypid()]));
    $before = status_field('voluntary_ctxt_switches', $timer);
    $action();
    return status_field('voluntary_ctxt_switches', $timer) - $before;
}

// With frozen objects the timer rings each 2 ms, so it would ring 75 times in each of these.
$kept = new Node();
provoke_collection();
show('object', state_of($kept));
$wakings = wakings_during(fn () => usleep(150_000));
show('asleep', $wakings <= 20 ? 'quiet' : $wakings);
ini_set('gcignore.auto', '0');
$wakings = wakings_during(fn () => array_map(fn () => usleep(1000), range(1, 100)));
show('off', $wakings <= 5 ? 'quiet' : $wakings);
?>
--EXPECT--
object: frozen
asleep: quiet
off: quiet
