--TEST--
A fatal error in a destructor behind an ignored object, with more content waiting
--FILE--
<?php

require __DIR__ . '/../support/endings.inc';

check_at_shutdown();
bury(ignored(having(new Node(), [new OnDestruct(fn () => fatal_error()), new Loud('hidden content'), cycle()])));
gc_collect_cycles();
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%s on line %d%A
at shutdown: [true,"intact"]
restored and ignored again: [false,true,true]
