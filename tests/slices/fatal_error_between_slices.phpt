--TEST--
After a fatal error between two slices, step() does nothing and says that nothing remains
--INI--
gcignore.auto=1
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/mid_round.inc';
require __DIR__ . '/../support/endings.inc';

$scene = new Scene();
show('amid a round', $scene->advance(10));
register_shutdown_function(function () use ($scene) {
    show('step()', GcIgnore\step(1.0));
    GcIgnore\collect_full();
    GcIgnore\unfreeze();
    show('afterwards', ['intact' => $scene->isIntact(), 'destructed' => $scene->destructed]);
});
fatal_error();
?>
--EXPECTF--
amid a round: true

Fatal error: Cannot %Sdeclare class Node%A
step(): false
afterwards: {"intact":true,"destructed":0}
