--TEST--
A built property table makes an object of three fields 472 bytes instead of 96
--SKIPIF--
<?php
if (getenv('USE_ZEND_ALLOC') === '0' || PHP_DEBUG || PHP_INT_SIZE < 8) {
    die("skip these are the sizes of PHP's allocator in a 64-bit release build");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

$nodes = [new Node()];
show('plain', by_class('classes', null)['Node']);
get_object_vars($nodes[0]);
show('with a table', by_class('classes', null)['Node']);
array_push($nodes, ignored(new Node()), new Node(), new Specimen());
show('with two more and a subclass', by_class('classes', null)['Node']);

$makers = [
    'Node' => fn () => new Node(),
    'stdClass' => fn () => (object) array_fill_keys(['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i'], mt_rand()),
    'StorageNode' => fn () => new StorageNode(),
];
unset($nodes);
show('not as memory_get_usage() has it', failing($makers, function (Closure $make) {
    $make();
    $before = memory_get_usage();
    $object = $make();
    return memory_get_usage() - $before === by_class('classes', 'bytes')[$object::class];
}));
?>
--EXPECT--
plain: {"class":"Node","count":1,"bytes":96,"property_tables":0}
with a table: {"class":"Node","count":1,"bytes":472,"property_tables":1}
with two more and a subclass: {"class":"Node","count":3,"bytes":664,"property_tables":1}
not as memory_get_usage() has it: []
