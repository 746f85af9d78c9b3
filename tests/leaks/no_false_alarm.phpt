--TEST--
A heap that levels off or goes up and down raises no lasting alarm, and nothing is surveyed without the log
--SKIPIF--
<?php
require __DIR__ . '/../support/growing.inc';
skip_without_memory_usage();
?>
--FILE--
<?php

require __DIR__ . '/../support/growing.inc';

enter_scratch_directory();
$fill = '$kept = []; $fill = function () use (&$kept) { $kept[] = str_repeat("x", 8000); };';

echo "It levels off:\n";
growing_events($fill . '
    leak_to(16, $fill);
    show_growing();
    run_jobs(fn () => null, fn ($number) => $number > 3000);
    show_growing();
');

echo "It goes up and down:\n";
$events = growing_events($fill . '
    for ($round = 0; $round < 8; $round++) {
        $kept = [];
        leak_to(16, $fill);
    }
    show_growing();
');
show('few events', count($events) <= 3);

echo "It is garbage:\n";
$events = growing_events('gc_disable(); leak_to(16, fn () => cycle(new stdClass())->text = str_repeat("x", 8000));');
show('events', count($events));

foreach (['gcignore.log', 'gcignore.auto'] as $setting) {
    echo "Without $setting:\n";
    growing_events($fill . '
        leak_to(16, $fill);
        show_growing();
        show("upkeep", GcIgnore\status()["upkeep_time"] > 0);
    ', [$setting => 0]);
}
?>
--EXPECT--
It levels off:
$kept
nothing
It goes up and down:
nothing
few events: true
It is garbage:
events: 0
Without gcignore.log:
nothing
upkeep: false
Without gcignore.auto:
nothing
upkeep: false
