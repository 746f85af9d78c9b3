--TEST--
Freezing, a full collection and unfreezing leave no memory per object and build no property table
--SKIPIF--
<?php
if (getenv('USE_ZEND_ALLOC') === '0') {
    die("skip memory_get_usage() needs PHP's allocator");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

const COUNT = 20000;

function bytes_each(string $action): int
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
    show($class, array_map('bytes_each', ['GcIgnore\freeze', 'GcIgnore\collect_full', 'GcIgnore\unfreeze']));
}
?>
--EXPECT--
Node: [0,0,0]
FailureNode: [0,0,0]
StorageNode: [0,0,0]
FixedNode: [0,0,0]
DatedNode: [0,0,0]
