--TEST--
freeze() silently passes over what gc_ignore() refuses, and over the engine's own iterators
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

$refused = [new WeakMap(), new ArrayObject(), new ArrayIterator(), hash_init('md5')];
show('frozen', GcIgnore\freeze());
show('by name', GcIgnore\freeze('WeakMap', 'Traversable', 'HashContext'));
ini_set('gcignore.trusted_extensions', 'hash');
show('once an extension is trusted', [GcIgnore\freeze(), state_of(...$refused)]);

// Each loop keeps an iterator in the object store, which the engine knows by its handlers.
$steps = [];
foreach (pausing(2) as $first) {
    foreach (SplFixedArray::fromArray([3]) as $second) {
        foreach (new ArrayObject([4]) as $third) {
            $steps[] = [$first, $second, $third, GcIgnore\freeze(), GcIgnore\collect_full()];
        }
    }
}
show('inside loops', $steps);
?>
--EXPECT--
frozen: 0
by name: 0
once an extension is trusted: [1,"visible visible visible frozen"]
inside loops: [[1,3,4,2,0],[2,3,4,1,0]]
