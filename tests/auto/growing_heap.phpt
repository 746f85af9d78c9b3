--TEST--
Old objects that die while the heap grows are found: many by the next rounds, and one by the periodic round
--SKIPIF--
<?php

require __DIR__ . '/../support/against_stock.inc';

has_php_allocator() or die("skip needs PHP's allocator");
?>
--INI--
gcignore.auto=1
gcignore.test_clock=0
gcignore.pause_ms=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function grow_for_rounds(Node $world, int $rounds): void
{
    for ($end = full_runs() + $rounds; full_runs() < $end;) {
        $part = live_heap(1000);
        $part->self = $world;
        $world->data[] = $part;
    }
}

$world = new Node();
while (memory_get_usage() < 10 * MEGABYTE) {
    grow_for_rounds($world, 1);
}
// Some of these rounds would trace all in any case.
for ($time = 0; $time < 2; $time++) {
    grow_for_rounds($world, 2);
    $dropped = new WeakMap();
    foreach (array_splice($world->data, 0, intdiv(count($world->data), 8)) as $part) {
        $dropped[$part] = true;
    }
    unset($part);
    grow_for_rounds($world, 1);
    show('left of an eighth', count($dropped));
}

grow_for_rounds($world, 2);
$one = WeakReference::create(array_shift($world->data));
run_round(1.0);
show('left of one', $one->get() !== null);
?>
--EXPECT--
left of an eighth: 0
left of an eighth: 0
left of one: false
