--TEST--
On random heaps, freezing each step of the plan lowers the scan by exactly what it saves
--FILE--
<?php

require __DIR__ . '/../support/random_heap.inc';

$holders = array_values(transparent_holders());
$seeds = scaled(300, 15);
$steps = 0;
for ($seed = 1; $seed <= $seeds; $seed++) {
    $heap = random_heap($seed, $holders);
    array_map(fn (object $object) => @gc_ignore($object), some_of($heap, 10));
    $roots = some_of($heap, 3);
    ob_start();
    $steps += count(follow_plan(fn () => root_only(...$GLOBALS['roots']), mt_rand(1, 10)));
    echo preg_replace('/^after/m', "seed $seed: after", ob_get_clean());
    GcIgnore\unfreeze();
    unset($heap, $roots);
    settle(GcIgnore\collect_full(...));
}
show('more steps than heaps', $steps > $seeds);
?>
--EXPECT--
more steps than heaps: true
