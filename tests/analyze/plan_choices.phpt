--TEST--
The plan prefers few objects, finds classes that only help together, and names only what freeze() takes
--INI--
; One hidden holder would be enough for a big array, as in plan_shared_big_array.phpt.
gcignore.big_array=100000
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

class Left extends Node
{
}

class Right extends Node
{
}

abstract class Syntax
{
    public $next;
}

// An ArrayObject cannot be hidden, so the plan has to cut the heap behind it.
function show_plan(string $label, array $heap): void
{
    $entrance = new ArrayObject($heap);
    root_only($entrance);
    $flagged = array_keys(array_filter(by_class('suggestions', 'in_cycles')));
    $classes = follow_plan(fn () => root_only($entrance));
    sort($classes);
    root_only($entrance);
    show($label, ['plan' => $classes, 'in cycles' => $flagged, 'scan' => scan()]);
    GcIgnore\unfreeze();
}

$items = array_map(fn () => having(new Right(), range(1, 20)), range(1, 500));
show_plan('a holder of many', [having(new Left(), $items)]);
unset($items);

$shared = range(1, 10_000);
show_plan('two ways in', [having(new Left(), $shared), cycle(having(new Right(), $shared))]);

$leaves = [];
for ($kind = 0; $kind < 30; $kind++) {
    eval("final class Syntax$kind extends Syntax {}");
    $leaves[] = having(new ("Syntax$kind")(), $shared);
}
show_plan('30 subclasses', $leaves);
show_plan('nothing to hide', [new ArrayObject(range(1, 1000))]);

root_only();
for ($count = 0; $count < 100; $count++) {
    bury(range(1, 100));
}
show('only garbage', GcIgnore\analyze()['suggestions']);
gc_collect_cycles();
?>
--EXPECT--
a holder of many: {"plan":["Left"],"in cycles":[],"scan":3}
two ways in: {"plan":["Left","Right"],"in cycles":["Right"],"scan":5}
30 subclasses: {"plan":["Syntax"],"in cycles":[],"scan":61}
nothing to hide: {"plan":[],"in cycles":[],"scan":1003}
only garbage: []
