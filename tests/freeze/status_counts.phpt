--TEST--
status() counts young and full collections apart, on every PHP version
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

const COUNTERS = ['young_runs', 'young_freed', 'full_runs', 'full_freed'];

// tests/monitor has the keys about the state and the pauses.
$status = GcIgnore\status();
$counts = preg_grep('/^(young|full|arrays|frozen|ignored)/', array_keys($status));
$status = array_intersect_key($status, array_flip($counts));
ksort($status);
ksort($status['full_reasons']);
echo json_encode($status, JSON_PRETTY_PRINT | JSON_PRESERVE_ZERO_FRACTION), "\n";

[frozen(cycle()), frozen(cycle()), ignored(cycle())];
show('gc_collect_cycles()', status_change(fn () => [(bool) cycle(), gc_collect_cycles()], ...COUNTERS));
show('collect_full()', status_change(fn () => [(bool) cycle(), GcIgnore\collect_full()], ...COUNTERS));
show('a full root buffer', status_change(function () {
    for ($runs = gc_status()['runs']; gc_status()['runs'] === $runs;) {
        cycle();
    }
}, 'young_runs', 'full_runs'));

$status = GcIgnore\status();
show('freed, as PHP counts', $status['young_freed'] + $status['full_freed'] === gc_status()['collected']);
show('hidden', [$status['frozen'], $status['ignored']]);
show('reasons', array_filter($status['full_reasons']));
show('one full pause is all of the full time', $status['full_longest_pause'] === $status['full_time']);
show('the longest young pause is a part of the young time', $status['young_longest_pause'] < $status['young_time']);
?>
--EXPECT--
{
    "arrays_skipped": 0,
    "frozen": 0,
    "full_due": false,
    "full_freed": 0,
    "full_longest_pause": 0.0,
    "full_reasons": {
        "explicit": 0,
        "growth": 0,
        "many_roots": 0,
        "memory_limit": 0,
        "periodic": 0,
        "resident_size": 0,
        "resources": 0
    },
    "full_runs": 0,
    "full_time": 0.0,
    "ignored": 0,
    "young_freed": 0,
    "young_longest_pause": 0.0,
    "young_runs": 0,
    "young_time": 0.0
}
gc_collect_cycles(): {"young_runs":1,"young_freed":1,"full_runs":0,"full_freed":0}
collect_full(): {"young_runs":0,"young_freed":0,"full_runs":1,"full_freed":4}
a full root buffer: {"young_runs":1,"full_runs":0}
freed, as PHP counts: true
hidden: [0,0]
reasons: {"explicit":1}
one full pause is all of the full time: true
the longest young pause is a part of the young time: true
