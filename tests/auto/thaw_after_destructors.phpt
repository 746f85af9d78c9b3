--TEST--
A frozen cycle that a destructor drops in the last full collection before a thaw is still collected
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.pause_ms=0
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

$live = cycle();
$probe = new Probe($live);
$dropper = cycle(new OnDestruct(fn () => $GLOBALS['live'] = null));
provoke_collection();
show('frozen', state_of($live, $dropper));
unset($dropper);
ini_set('gcignore.test_clock', '100');
provoke_collection();
show('dropped', $live === null);
ini_set('gcignore.auto', '0');
show('frozen after the full collection', GcIgnore\status()['frozen']);
gc_collect_cycles();
show('dropped cycle kept', $probe->alive());
?>
--EXPECT--
frozen: frozen frozen
dropped: true
frozen after the full collection: 0
dropped cycle kept: false
