--TEST--
A collection that a fatal error broke off never ends, so analyze() throws
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';
require __DIR__ . '/../support/endings.inc';

register_shutdown_function(fn () => analyze_here('afterwards'));
cycle(new OnDestruct(fn () => fatal_error()));
gc_collect_cycles();
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%s on line %d%A
afterwards: Error: Cannot analyze the heap during a collection
