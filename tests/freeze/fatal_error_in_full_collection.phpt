--TEST--
Each call in a shutdown function, after a fatal error in the middle of a full collection
--FILE--
<?php

require __DIR__ . '/../support/each_call.inc';
require __DIR__ . '/../support/endings.inc';

check_at_shutdown();
register_shutdown_function(fn () => make_each_call('afterwards'));
ignored(having(cycle(), [ignored(new OnDestruct(fn () => fatal_error())), ignored(cycle())]));
GcIgnore\collect_full();
echo "not reached\n";
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%s on line %d%A
at shutdown: [true,"intact"]
restored and ignored again: [false,true,true]
afterwards: freeze 2; state "frozen"; collect_full false; dead cycle "stays"; survivor "frozen, intact"; status 2; unfreeze 2
