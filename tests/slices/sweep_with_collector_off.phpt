--TEST--
With the collector off a round leaves the roots alone, since the engine does not always make them again
--INI--
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function array_on_cycle(WeakMap $alive): array
{
    $array = ['object' => new stdClass(), 'self' => &$reference];
    $alive[$array['object']] = true;
    return $reference = $array;
}

gc_disable();
$alive = new WeakMap();
$sharer = ignored((object) array_on_cycle($alive));
$separated = array_on_cycle($alive);
run_round(1.0);
$sharer = null;
$separated[] = 1;
gc_collect_cycles();
show('alive', count($alive));
$separated = null;
gc_collect_cycles();
show('without the copy', count($alive));
?>
--EXPECT--
alive: 1
without the copy: 0
