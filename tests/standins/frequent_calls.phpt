--TEST--
The most frequent built-ins are wrapped only while a poll is awaited, or where nothing else could end an overdraft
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

// Once all work is done, and polls have followed.
function show_settled(string $label): void
{
    GcIgnore\step(1000.0);
    for ($count = 0; $count < 1000; $count++) {
        getmypid();
    }
    show($label, StandIn\substr_is_wrapped());
}

show_settled('automatic mode off');
ini_set('gcignore.auto', '1');
show_settled('nothing to do');

$kept = str_repeat('x', 3 * MEGABYTE);
show('the heap has grown', StandIn\substr_is_wrapped());
show_settled('the pacer has seen that');

// The strings that stay keep every chunk.
$pieces = filling(200);
$pieces = array_filter($pieces, fn (int $index) => $index % 10 === 0, ARRAY_FILTER_USE_KEY);
for ($count = 0; $count < 40; $count++) {
    GcIgnore\collect_full();
}
show_settled('the goal lies within the chunks that the heap has');
$pieces = null;
gc_mem_caches();
show_settled('it has given them back');

pcntl_signal(SIGUSR1, fn () => null);
show('after pcntl_signal()', StandIn\substr_is_wrapped());
show_settled('and from then on');
?>
--EXPECT--
automatic mode off: false
nothing to do: false
the heap has grown: true
the pacer has seen that: false
the goal lies within the chunks that the heap has: true
it has given them back: false
after pcntl_signal(): true
and from then on: true
