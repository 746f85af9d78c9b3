--TEST--
A trace passes over most of a long array of plain rows, and an object in one of them is still told from garbage
--INI--
gcignore.full_interval=1
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function slices_with_an_object_in_every(int $distance): int
{
    for ($rows = [], $index = 1; $index <= scaled(200_000, 60_000); $index++) {
        $rows[] = [$index, $index % $distance === 0 ? cycle() : null];
    }
    $dead = new Probe(frozen(cycle()));
    gc_collect_cycles();
    GcIgnore\freeze();
    $slices = run_round();
    $whole = fn (Node $node) => $node->self === $node && GcIgnore\is_frozen($node);
    $kept = array_filter(array_filter(array_column($rows, 1)), $whole);
    show("every $distance", [count($kept) === intdiv(count($rows), $distance), $dead->alive()]);
    return $slices;
}

$sparse = slices_with_an_object_in_every(29_999);
show('far fewer slices', 4 * $sparse < slices_with_an_object_in_every(500));
?>
--EXPECT--
every 29999: [true,false]
every 500: [true,false]
far fewer slices: true
