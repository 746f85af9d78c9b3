--TEST--
A growing event has the leak's size, its rate, and the time that is left if there is a limit
--SKIPIF--
<?php
require __DIR__ . '/../support/growing.inc';
skip_without_memory_usage();
?>
--FILE--
<?php

require __DIR__ . '/../support/growing.inc';

enter_scratch_directory();
// A job keeps 8,192 bytes, and there are 100 in a second.
$code = '
    $kept = [];
    leak_to(20, function () use (&$kept) { $kept[] = str_repeat("x", 8000); });
    echo implode(" ", array_keys(GcIgnore\status()["growing"][0])), "\n";
';
[$event] = growing_events($code);
$is_near = fn (float $value, float $truth) => abs($value / $truth - 1) < 0.25;
show('bytes', $is_near($event['bytes'], $event['memory'] - 500_000));
show('rate', $is_near($event['bytes_per_second'], 819_200));
show('time', $is_near($event['seconds_to_limit'], ((32 << 20) - $event['memory']) / 819_200));
[$event] = growing_events($code, ['memory_limit' => -1]);
show('time without a limit', isset($event['seconds_to_limit']));

echo "In the smallest slices:\n";
growing_events('
    $kept = [];
    leak_to(20, function () use (&$kept) { $kept[] = [str_repeat("x", 3000)]; });
    show_growing();
    show("many pauses", GcIgnore\status()["pauses"]["+Inf"] > 200);
', ['gcignore.pause_ms' => 0.001]);
?>
--EXPECT--
path bytes bytes_per_second seconds_to_limit
bytes: true
rate: true
time: true
path bytes bytes_per_second
time without a limit: false
In the smallest slices:
$kept
many pauses: true
