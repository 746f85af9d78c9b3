--TEST--
status() tells the state of automatic mode, its reason, and the memory goal
--FILE--
<?php

require __DIR__ . '/../support/automatic.inc';

function show_state(): void
{
    $status = GcIgnore\status();
    show("{$status['state']}, {$status['state_reason']}; has a goal", $status['memory_goal'] > 0);
}

show_state();
ini_set('gcignore.auto', '1');
show_state();
$heap = live_heap(100);
ini_set('gcignore.auto_stress', '1');
gc_collect_cycles();
show_state();
ini_set('gcignore.auto_stress', '0');
GcIgnore\unfreeze();
show_state();
ini_set('gcignore.auto', '0');
show_state();
?>
--EXPECT--
off, gcignore.auto is off; has a goal: false
watching, gcignore.auto is on; has a goal: true
engaged, collections were scanning live objects; has a goal: true
watching, the script called unfreeze(); has a goal: true
off, gcignore.auto was switched off; has a goal: false
