--TEST--
A dead cycle of an ignored WeakMap key and its value is whole or gone after a collection that passes the map
--DESCRIPTION--
From 8.3 the collector reaches such a cycle through the map. It counts on a dead cycle to have a root of its
own: if it first doubts the map and then finds it alive, nothing else undoes its marking of the cycle.
--FILE--
<?php

require __DIR__ . '/../support/weak_cycle.inc';

show('ignored', weak_cycle_outcome('gc_ignore', 'gc_unignore'));
?>
--EXPECT--
ignored: {"whole or gone":true,"entries at the end":0}
