--TEST--
In a worker that collects after each job, gc_collect_cycles() frees what it does in stock PHP
--DESCRIPTION--
What a destructor drops may be freed one call sooner than in stock PHP, but never later.
--INI--
gcignore.auto_stress=1
gcignore.test_clock=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

// Jobs replace, move and drop parts of a heap. Returns each call's count, and how many parts it left.
function work(bool $automatic, bool $withDestructors): array
{
    ini_set('gcignore.auto', $automatic ? '1' : '0');
    mt_srand(1);
    $hub = live_heap(scaled(3000, 300));
    $parts = $counts = $left = [];
    $alive = new WeakMap();
    for ($job = 0; $job < scaled(300, 60); $job++) {
        [$one, $other] = [mt_rand(0, 19), mt_rand(0, 19)];
        match (mt_rand(0, $withDestructors ? 4 : 3)) {
            0 => $parts[$one] = having(live_heap(mt_rand(1, 30)), $hub),
            1 => $parts[$one] = $parts[$other] ?? null,
            2 => $hub->data[$one] = cycle(having(new Node(), $parts[$other] ?? null)),
            3 => bury($hub),
            4 => $parts[$one] = cycle(new OnDestruct(function () use (&$parts, $other) {
                $parts[$other] = null;
            })),
        };
        isset($parts[$one]) and $alive[$parts[$one]] = true;
        $counts[] = gc_collect_cycles();
        $left[] = count($alive);
    }
    GcIgnore\is_frozen($hub) === $automatic or throw new LogicException('The hub is ' . state_of($hub));
    $parts = $hub = null;
    $counts[] = gc_collect_cycles();
    settle();
    return [$counts, $left];
}

// Only the calls collect.
gc_disable();
[$stock, $automatic] = [work(false, false), work(true, false)];
show('calls that freed something', count(array_filter($stock[0])) > 10);
show('counts that differ', array_diff_assoc($automatic[0], $stock[0]));
show('survivors that differ', array_diff_assoc($automatic[1], $stock[1]));

[$stock, $automatic] = [work(false, true), work(true, true)];
$leftMore = array_map(fn (int $ours, int $theirs) => $ours > $theirs, $automatic[1], $stock[1]);
show('with destructors, calls that left more', array_filter($leftMore));
?>
--EXPECT--
calls that freed something: true
counts that differ: []
survivors that differ: []
with destructors, calls that left more: []
