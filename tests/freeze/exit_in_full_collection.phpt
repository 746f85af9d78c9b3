--TEST--
exit in a destructor of a full collection leaves every call working at shutdown
--FILE--
<?php

require __DIR__ . '/../support/each_call.inc';
require __DIR__ . '/../support/endings.inc';

check_at_shutdown();
register_shutdown_function(fn () => make_each_call('afterwards'));
ignored(having(cycle(), [ignored(new OnDestruct(fn () => exit("exit\n"))), ignored(cycle())]));
GcIgnore\collect_full();
echo "not reached\n";
?>
--EXPECT--
exit
at shutdown: [true,"intact"]
restored and ignored again: [false,true,true]
afterwards: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
