--TEST--
status() has a cumulative histogram of all pauses, those of freeze() among them, and the last
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

function show_pauses(string $label): void
{
    $status = GcIgnore\status();
    show($label, [$status['pauses']['+Inf'], $status['last_pause_kind'], $status['last_pause'] > 0]);
}

show('bounds', array_keys(GcIgnore\status()['pauses']));
show_pauses('at first');
$heap = live_heap(1000);
gc_collect_cycles();
show_pauses('gc_collect_cycles()');
GcIgnore\collect_full();
show_pauses('collect_full()');
GcIgnore\freeze();
show_pauses('freeze()');

$status = GcIgnore\status();
show('freeze() is upkeep', $status['upkeep_time'] === $status['last_pause']);
$sum = $status['young_time'] + $status['full_time'] + $status['upkeep_time'];
show('the times add up', abs($status['pause_time'] - $sum) < 1e-9);
$each = [$status['young_time'], $status['full_time'], $status['upkeep_time']];
show('longest', $status['longest_pause'] === max($each));
foreach (array_slice($status['pauses'], 0, -1) as $bound => $count) {
    if ($count !== count(array_filter($each, fn (float $pause) => $pause <= (float) $bound))) {
        echo "wrong count for $bound\n";
    }
}
?>
--EXPECT--
bounds: ["0.0001","0.0005","0.001","0.002","0.004","0.01","0.025","0.05","0.1","0.25","1.0","+Inf"]
at first: [0,"none",false]
gc_collect_cycles(): [1,"young",true]
collect_full(): [2,"full",true]
freeze(): [3,"upkeep",true]
freeze() is upkeep: true
the times add up: true
longest: true
