--TEST--
After a fatal error in a destructor that a slice runs, the heap is whole and step() does nothing
--INI--
gcignore.auto=1
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/mid_round.inc';
require __DIR__ . '/../support/endings.inc';

$scene = new Scene(fatal_error(...));
register_shutdown_function(function () use ($scene) {
    show('step()', GcIgnore\step(1.0));
    GcIgnore\collect_full();
    GcIgnore\unfreeze();
    show('afterwards', ['intact' => $scene->isIntact(), 'destructed' => $scene->destructed]);
});
step_until_done();
?>
--EXPECTF--
Fatal error: Cannot %Sdeclare class Node%A
step(): false
afterwards: {"intact":true,"destructed":1}
