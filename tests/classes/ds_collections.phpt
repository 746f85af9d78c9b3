--TEST--
The collections of ext-ds keep their content while ignored, and their copies are not ignored
--EXTENSIONS--
ds
--FILE--
<?php

require __DIR__ . '/../support/classes.inc';

foreach (['Vector', 'Deque', 'Stack', 'Queue', 'Set', 'Map', 'PriorityQueue'] as $name) {
    $collection = ignored(samples()["Ds\\$name"]());
    bury($collection);
    gc_collect_cycles();
    show($name, [count($collection), gc_is_ignored($collection->copy()), gc_is_ignored(clone $collection)]);
}

$key = ignored(new Node());
$map = ignored(new Ds\Map());
$map[$key] = 'found';
gc_unignore($key);
show('an object as key, ignored and then restored', $map[$key]);
show('set operations', ignored(new Ds\Set([1, 2]))->intersect(ignored(new Ds\Set([2, 3]))));
?>
--EXPECT--
Vector: [3,false,false]
Deque: [3,false,false]
Stack: [3,false,false]
Queue: [3,false,false]
Set: [3,false,false]
Map: [3,false,false]
PriorityQueue: [3,false,false]
an object as key, ignored and then restored: found
set operations: [2]
