--TEST--
analyze() builds no property table and changes no behaviour, whatever the class, hidden or not
--INI--
zend.exception_ignore_args=1
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';
require __DIR__ . '/../support/classes.inc';

$makers = [
    ...samples(),
    ...array_map(fn (Closure $hold) => fn () => $hold(new Node()), holders()),
    'WeakMap' => fn () => after(new WeakMap(), 'offsetSet', Suit::Hearts, new Node()),
    'ArrayObject of an object' => fn () => @new ArrayObject(new Node()),
    'RecursiveArrayIterator' => fn () => new RecursiveArrayIterator([[new Node()]]),
    'RecursiveIteratorIterator' => fn () => new RecursiveIteratorIterator(new RecursiveArrayIterator([[1]])),
];
foreach (['touch_value', 'gc_ignore'] as $prepare) {
    show("changed, after $prepare", failing($makers, function (Closure $make) use ($prepare) {
        $object = $make();
        @$prepare($object);
        $roots = roots();
        $memory = memory_get_usage();
        GcIgnore\analyze();
        return memory_get_usage() === $memory && roots() === $roots;
    }));
}

$plain = [new Node(), new StorageNode(), new FixedNode(1), new DatedNode(), new FailureNode(), new SplQueue()];
GcIgnore\analyze();
show('tables', array_sum(array_intersect_key(
    by_class('classes', 'property_tables'),
    array_flip(array_map('get_class', $plain)),
)));

if (has_php_allocator()) {
    compare_with_stock('scan');
}
?>
--EXPECT--
changed, after touch_value: []
changed, after gc_ignore: []
tables: 0
