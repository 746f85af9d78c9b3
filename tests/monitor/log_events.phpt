--TEST--
The log has a line for each full collection, change of state and long pause, and for nothing else
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
$pid = run_logging('cycle(); gc_collect_cycles(); cycle(); GcIgnore\collect_full(); echo getmypid();');
echo $text = file_get_contents('log');
[$event] = events_in($text);
show('its process', $event['pid'] === (int) $pid);
show('its time, in UTC', abs(strtotime($event['time']) - time()) < 600);
unlink('log');

echo "A round:\n", run_logging('
    $heap = frozen(cycle());
    frozen(cycle());
    run_round();
', settings: ['gcignore.test_clock' => 0]);
show('in slices', events_in(file_get_contents('log'))[0]['pauses'] > 1);
show_log('event', 'reason');

echo "States:\n", run_logging('
    $heap = cycle();
    ini_set("gcignore.auto_stress", "1");
    gc_collect_cycles();
    ini_set("gcignore.auto_stress", "0");
    ini_set("gcignore.auto", "0");
', settings: ['gcignore.auto' => 1]);
foreach (events_in(file_get_contents('log')) as $event) {
    echo $event['event'] === 'state' ? "{$event['state']}: {$event['reason']}\n" : '';
}
unlink('log');

echo "A long pause:\n", run_logging('
    gc_collect_cycles();
    ini_set("gcignore.pause_ms", "1");
    cycle(new OnDestruct(fn () => usleep(3000)));
    gc_collect_cycles();
');
show_log('event', 'kind', 'budget');
?>
--EXPECTF--
{"time":"%d-%d-%dT%d:%d:%d.%dZ","pid":%d,"thread":%d,"event":"full","reason":"explicit","seconds":%f,"pauses":1,"longest_pause":%f,"freed":1,"memory":%d,"frozen":0}
its process: true
its time, in UTC: true
A round:
in slices: true
{"event":"full","reason":"periodic"}
States:
watching: gcignore.auto is on
engaged: collections were scanning live objects
off: gcignore.auto was switched off
A long pause:
{"event":"pause","kind":"young","budget":0.001}
