--TEST--
On random heaps, leaks is what collect_full() frees once young collections have done what they can
--FILE--
<?php

require __DIR__ . '/../support/random_heap.inc';

function young_collections_to_the_end(): void
{
    while (gc_collect_cycles() + gc_collect_cycles() > 0) {
    }
    settle();
}

$holders = array_values(transparent_holders());
$seeds = scaled(500, 25);
$leaking = 0;
for ($seed = 1; $seed <= $seeds; $seed++) {
    $heap = random_heap($seed, $holders);
    $probes = [];
    foreach ($heap as $object) {
        $probes[$object::class][] = new Probe($object);
    }
    unset($object, $probes['WeakMap']);
    array_map(fn (object $object) => @gc_ignore($object), some_of($heap, 5));
    GcIgnore\freeze(pick([...KINDS, Closure::class, Generator::class, SplObjectStorage::class]));
    $heap = some_of($heap, 8);
    young_collections_to_the_end();

    $leaks = array_intersect_key(by_class('leaks'), $probes);
    $before = array_map('count_alive', $probes);
    settle(GcIgnore\collect_full(...));
    $freed = [];
    foreach ($probes as $class => $list) {
        $freed[$class] = $before[$class] - count_alive($list);
    }
    if ($leaks != array_filter($freed) || by_class('leaks') !== []) {
        show("seed $seed", ['listed' => $leaks, 'freed' => array_filter($freed), 'then' => by_class('leaks')]);
    }
    $leaking += $leaks === [] ? 0 : 1;

    GcIgnore\unfreeze();
    unset($heap);
    settle(GcIgnore\collect_full(...));
}
show('many heaps leaked', $leaking > $seeds / 5);
?>
--EXPECT--
many heaps leaked: true
