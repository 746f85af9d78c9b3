--TEST--
analyze() in a destructor, a fiber, a generator, a callback and at shutdown; inside a collection it throws
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

// Each call leaks one more Specimen, until a full collection.
analyze_here('script');
new OnDestruct(fn () => analyze_here('destructor'));
(new Fiber(fn () => analyze_here('fiber')))->start();
(fn () => yield analyze_here('generator'))()->current();
$pair = [new Node(), new Node()];
usort($pair, fn () => (int) analyze_here('comparison'));

cycle(new OnDestruct(fn () => analyze_here('young collection')));
settle();
ignored(cycle(new OnDestruct(fn () => analyze_here('full collection'))));
settle(GcIgnore\collect_full(...));
analyze_here('afterwards');

register_shutdown_function(fn () => analyze_here('shutdown function'));
$global = new OnDestruct(fn () => analyze_here('destructor of a global'));
$last = cycle(new OnDestruct(fn () => analyze_here('destructor of a live cycle')));
ob_start(function (string $output) {
    $leaked = by_class('leaks')['Specimen'];
    $GLOBALS['last']->self = null;
    GcIgnore\collect_full();
    return "{$output}output handler: $leaked\n";
});
?>
--EXPECT--
script: [3,1]
destructor: [4,2]
fiber: [5,3]
generator: [6,4]
comparison: [7,5]
young collection: Error: Cannot analyze the heap during a collection
full collection: Error: Cannot analyze the heap during a collection
afterwards: [3,1]
shutdown function: [4,2]
destructor of a global: [5,3]
destructor of a live cycle: [6,4]
output handler: 4
