--TEST--
The most frequent built-ins lose their wrappers while other calls bring polls, and get them back when one is wanted
--EXTENSIONS--
standins
pcntl
--SKIPIF--
<?php

require __DIR__ . '/../support/limits.inc';

skip_without_allocator_clock();
!PHP_ZTS or die('skip threads share the functions');
?>
--INI--
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// A stall of the machine may put the wrappers back for a while.
function other_calls_unwrap(): bool
{
    for ($count = 0; $count < 1_000_000; $count++) {
        if (!StandIn\substr_is_wrapped()) {
            return true;
        }
    }
    return false;
}

show('wrapped with automatic mode off', StandIn\substr_is_wrapped());
ini_set('gcignore.auto', '1');
for ($count = 0; $count < 100_000; $count++) {
    abs($count);
}
show('after only frequent calls', StandIn\substr_is_wrapped());
show('other calls unwrap them', other_calls_unwrap());

$kept = str_repeat('x', 3 * MEGABYTE);
show('wrapped as the heap grows', StandIn\substr_is_wrapped());
show('other calls unwrap them', other_calls_unwrap());

usleep(50_000);
for ($count = 0; $count < 200 && !StandIn\substr_is_wrapped(); $count++) {
}
show('wrapped after a poll was long in coming', $count < 200);
show('other calls unwrap them', other_calls_unwrap());

pcntl_signal(SIGUSR1, fn () => null);
show('wrapped after pcntl_signal()', StandIn\substr_is_wrapped());
show('other calls unwrap them', other_calls_unwrap());
?>
--EXPECT--
wrapped with automatic mode off: false
after only frequent calls: true
other calls unwrap them: true
wrapped as the heap grows: true
other calls unwrap them: true
wrapped after a poll was long in coming: true
other calls unwrap them: true
wrapped after pcntl_signal(): true
other calls unwrap them: false
