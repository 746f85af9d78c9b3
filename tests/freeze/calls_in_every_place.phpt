--TEST--
Each call from a destructor, inside a collection, in a fiber, a generator and at shutdown
--FILE--
<?php

require __DIR__ . '/../support/each_call.inc';

make_each_call('script');
new OnDestruct(fn () => make_each_call('destructor'));

// A collection cannot start inside another.
cycle(new OnDestruct(fn () => make_each_call('young collection')));
settle();
ignored(cycle(new OnDestruct(fn () => make_each_call('full collection'))));
settle(GcIgnore\collect_full(...));

bury(ignored(having(new Node(), new OnDestruct(fn () => make_each_call('behind an ignored object')))));
settle();
(new Fiber(fn () => make_each_call('fiber')))->start();
(fn () => yield make_each_call('generator'))()->current();

register_shutdown_function(fn () => make_each_call('shutdown function'));
$global = new OnDestruct(fn () => make_each_call('destructor of a global'));
$last = cycle(new OnDestruct(fn () => make_each_call('destructor of a live cycle')));
?>
--EXPECT--
script: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
destructor: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
young collection: freeze 2; state "frozen"; collect_full false; dead cycle "stays"; survivor "frozen, intact"; status 2; unfreeze 2
full collection: freeze 2; state "frozen"; collect_full false; dead cycle "stays"; survivor "frozen, intact"; status 2; unfreeze 2
behind an ignored object: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
fiber: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
generator: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
shutdown function: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
destructor of a global: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
destructor of a live cycle: freeze 2; state "frozen"; collect_full true; dead cycle "freed"; survivor "frozen, intact"; status 1; unfreeze 1
