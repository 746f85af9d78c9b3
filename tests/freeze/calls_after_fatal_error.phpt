--TEST--
Each call in a shutdown function, after a fatal error in a fiber has left call frames behind
--FILE--
<?php

require __DIR__ . '/../support/each_call.inc';
require __DIR__ . '/../support/endings.inc';

// PHP itself takes no more roots after a fatal error, so nothing is collected.
register_shutdown_function(fn () => make_each_call('afterwards'));
$suspended = after(new Fiber(fn () => [ignored(cycle()), Fiber::suspend()]), 'start');
(new Fiber(fn () => [ignored(cycle()), (fn () => yield fatal_error())()->current()]))->start();
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%s on line %d%A
afterwards: freeze 2; state "frozen"; collect_full false; dead cycle "stays"; survivor "frozen, intact"; status 2; unfreeze 2
