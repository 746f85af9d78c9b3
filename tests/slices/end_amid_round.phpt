--TEST--
When the script ends amid a round, each destructor still runs once
--INI--
gcignore.auto=1
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/mid_round.inc';

$scene = new Scene(fn (Scene $scene) => show("destructor {$scene->destructed}, intact", $scene->isIntact()));
$scene->advanceUntilFreeing();
register_shutdown_function(fn () => show('unfinished', GcIgnore\status()['full_due']));
?>
--EXPECT--
destructor 1, intact: true
unfinished: true
destructor 2, intact: true
destructor 3, intact: true
destructor 4, intact: true
