--TEST--
A spared array is whole in a shutdown function after a fatal error in a destructor
--INI--
gcignore.pause_ms=0
--FILE--
<?php

require __DIR__ . '/../support/spared_arrays.inc';
require __DIR__ . '/../support/endings.inc';

gc_disable();
Geo::$table = rows();
spare(fn () => Geo::$table);
register_shutdown_function(fn () => show('whole', Geo::$table === rows()));
bury([Geo::$table, new OnDestruct(fatal_error(...))]);
gc_collect_cycles();
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%A
whole: true
