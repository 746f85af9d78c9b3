--TEST--
analyze() in a shutdown function, after a fatal error in a fiber has left call frames behind
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';
require __DIR__ . '/../support/endings.inc';

register_shutdown_function(fn () => analyze_here('afterwards'));
$suspended = after(new Fiber(fn () => [ignored(cycle()), Fiber::suspend()]), 'start');
(new Fiber(fn () => [ignored(cycle()), (fn () => yield fatal_error())()->current()]))->start();
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%s on line %d%A
afterwards: [3,1]
