--TEST--
max_execution_time ends a script that automatic mode is collecting in
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.full_interval=0.001
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$heap = live_heap(1000);
spin_until_freed(bury_frozen(null));
register_shutdown_function(fn () => show('at shutdown', [count($heap->data), connection_status()]));
set_time_limit(1);
for (;;) {
    cycle();
}
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %A
at shutdown: [1000,2]
