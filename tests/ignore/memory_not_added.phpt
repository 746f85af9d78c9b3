--TEST--
Ignoring costs no memory per object, and neither it nor a collection builds a property table
--SKIPIF--
<?php
if (getenv('USE_ZEND_ALLOC') === '0') {
    die("skip memory_get_usage() needs PHP's allocator");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

const COUNT = 20000;

function bytes_each(Closure $action): int
{
    $before = memory_get_usage();
    $action();
    return intdiv(memory_get_usage() - $before, COUNT);
}

gc_disable();
foreach ([Node::class, FailureNode::class, StorageNode::class, FixedNode::class, DatedNode::class] as $class) {
    $objects = [];
    for ($index = 0; $index < COUNT; $index++) {
        $objects[] = new $class();
    }
    show($class, [
        'ignore' => bytes_each(fn () => array_map('gc_ignore', $objects)),
        'collect' => bytes_each(function () use ($objects) {
            bury($objects);
            gc_collect_cycles();
        }),
        'unignore' => bytes_each(fn () => array_map('gc_unignore', $objects)),
    ]);
}

$objects = array_map(fn () => new Node(), $objects);
show('a built table would show', bytes_each(fn () => array_map('get_object_vars', $objects)) > 100);
?>
--EXPECT--
Node: {"ignore":0,"collect":0,"unignore":0}
FailureNode: {"ignore":0,"collect":0,"unignore":0}
StorageNode: {"ignore":0,"collect":0,"unignore":0}
FixedNode: {"ignore":0,"collect":0,"unignore":0}
DatedNode: {"ignore":0,"collect":0,"unignore":0}
a built table would show: true
