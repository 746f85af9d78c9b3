--TEST--
A round takes live arrays out of the root buffer, and no cycle of arrays is lost by that
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

// It becomes a root as this returns.
function array_cycle(WeakMap $alive): array
{
    $array = [new stdClass()];
    $alive[$array[0]] = true;
    $array[] = &$array;
    return $array;
}

$alive = new WeakMap();
$frozen = new Node();
GcIgnore\freeze();
$variable = [];
for ($index = 0; $index < 100; $index++) {
    $frozen->data[] = array_cycle($alive);
    $variable[] = array_cycle($alive);
    array_cycle($alive);
}
$before = gc_status();
run_round();
$after = gc_status();
show('collections', $after['runs'] - $before['runs']);
show('swept', $before['roots'] - $after['roots'] >= 200);

gc_collect_cycles();
show('alive', count($alive));
$variable = null;
gc_collect_cycles();
show('without the variable', count($alive));
$frozen->data = null;
gc_collect_cycles();
show('without the property', count($alive));
?>
--EXPECT--
collections: 0
swept: true
alive: 200
without the variable: 100
without the property: 0
