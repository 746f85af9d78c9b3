--TEST--
Only automatic mode starts a thread, and only one, which blocks the script's signals
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_proc(); ?>
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$before = thread_ids();
show('at the start', count($before));
$kept = [frozen(new Node()), ignored(new Node())];
provoke_collection();
GcIgnore\collect_full();
GcIgnore\step(0.001);
GcIgnore\analyze();
show('used by hand', count(thread_ids()));

foreach (['1', '0', '1'] as $value) {
    ini_set('gcignore.auto', $value);
    provoke_collection();
}
show('automatic', count(thread_ids()));
[$timer] = array_values(array_diff(thread_ids(), $before));
// SIGHUP, SIGINT, SIGUSR1, SIGALRM, SIGTERM, SIGCHLD and SIGPROF.
$signals = array_sum(array_map(fn (int $signal) => 1 << ($signal - 1), [1, 2, 10, 14, 15, 17, 27]));
show('blocks signals', (hexdec(substr(status_field('SigBlk', "self/task/$timer"), -7)) & $signals) === $signals);
?>
--EXPECT--
at the start: 1
used by hand: 1
automatic: 2
blocks signals: true
