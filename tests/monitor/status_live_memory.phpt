--TEST--
status() has the memory after the last full collection, and the pauses' CPU time apart from their length
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') !== '0' or die('skip needs memory_get_usage()'); ?>
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

function live_megabytes(): int
{
    return intdiv(GcIgnore\status()['live_memory'], MEGABYTE);
}

show('before any', live_megabytes());
$kept = frozen(cycle(having(new Buried(), str_repeat('x', 8 * MEGABYTE))));
bury_frozen(str_repeat('x', 4 * MEGABYTE));
cycle();
gc_collect_cycles();
show('after a young one', live_megabytes());
GcIgnore\collect_full();
show('after a full one', live_megabytes());

cycle(new OnDestruct(fn () => usleep(200_000)));
gc_collect_cycles();
$status = GcIgnore\status();
show('a pause that slept', $status['longest_pause'] - $status['longest_pause_cpu_time'] > 0.1);
show('CPU time', $status['pause_cpu_time'] > 0 && $status['pause_cpu_time'] >= $status['longest_pause_cpu_time']);
?>
--EXPECT--
before any: 0
after a young one: 0
after a full one: 8
a pause that slept: true
CPU time: true
