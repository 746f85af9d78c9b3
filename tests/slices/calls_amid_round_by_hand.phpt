--TEST--
Outside automatic mode, each call can come at any point of a round
--INI--
gcignore.growth=1000
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/calls_amid_rounds.inc';

check_calls_amid_rounds(every_call());
?>
--EXPECT--
nothing: []
status(): []
analyze(): []
collect_full(): []
gc_collect_cycles(): []
freeze(): []
unfreeze(): []
gc_ignore(): []
gc_unignore(): []
gcignore.auto switched: []
