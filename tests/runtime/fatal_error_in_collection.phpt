--TEST--
A fatal error in a destructor that the collector runs, with hidden content waiting
--FILE--
<?php

require __DIR__ . '/../support/endings.inc';

check_at_shutdown();
bury([ignored(having(new Node(), new Loud('hidden content'))), new OnDestruct(fn () => fatal_error())]);
gc_collect_cycles();
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%s on line %d%A
at shutdown: [true,"intact"]
restored and ignored again: [false,true,true]
