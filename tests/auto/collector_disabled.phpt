--TEST--
After gc_disable() no clock starts a collection, and after gc_enable() they do again
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.full_interval=0.001
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$old = cycle();
provoke_collection();
gc_disable();
show('old cycle', state_of($old));
$runs = gc_status()['runs'];
$probes = [new Probe($old), new Probe(cycle())];
unset($old);

make_garbage(2 * ROOTS_PER_COLLECTION);
for ($count = 0; $count < 40; $count++) {
    bury([str_repeat('x', MEGABYTE), fopen(__FILE__, 'r')]);
    usleep(500);
}
show('disabled', ['collections' => gc_status()['runs'] - $runs, 'kept' => count_alive($probes)]);

gc_enable();
array_map(spin_until_freed(...), $probes);
echo "enabled: both freed\n";
?>
--EXPECT--
old cycle: frozen
disabled: {"collections":0,"kept":2}
enabled: both freed
