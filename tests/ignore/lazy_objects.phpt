--TEST--
Lazy objects stay lazy when ignored, and stay ignored when initialised or reset
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80400) {
    die('skip lazy objects came with PHP 8.4');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

$class = new ReflectionClass(Node::class);
$fill = function (Node $ghost) {
    $ghost->data = 'ghost';
};
$build = function () {
    $real = new Node();
    $real->data = 'proxy';
    return $real;
};

foreach ([$class->newLazyGhost($fill), $class->newLazyProxy($build)] as $lazy) {
    gc_ignore($lazy);
    bury($lazy);
    gc_collect_cycles();
    show('lazy after a collection', $class->isUninitializedLazyObject($lazy));
    $copy = clone $lazy;
    show($lazy->data, ['ignored' => gc_is_ignored($lazy), 'clone ignored' => gc_is_ignored($copy)]);
}

bury(ignored($class->newLazyGhost(fn () => print("a dying ghost was initialised\n"))));
gc_collect_cycles();

$loud = ignored(new Loud('old state'));
$loud->next = new Loud('old child');
(new ReflectionClass(Loud::class))->resetAsLazyGhost($loud, fn (Loud $ghost) => $ghost->__construct('new state'));
show('ignored after a reset', gc_is_ignored($loud));
show('name', $loud->name);
bury($loud);
unset($loud);
gc_collect_cycles();

$proxy = $class->newLazyProxy(fn () => ignored($build()));
show('proxy of an ignored object', [$proxy->data, gc_is_ignored($proxy)]);

$failing = ignored($class->newLazyGhost(fn () => throw new RuntimeException()));
try {
    $failing->data;
} catch (RuntimeException) {
    show('after a failed initialiser', [$class->isUninitializedLazyObject($failing), gc_is_ignored($failing)]);
}
?>
--EXPECT--
lazy after a collection: true
ghost: {"ignored":true,"clone ignored":false}
lazy after a collection: true
proxy: {"ignored":true,"clone ignored":false}
old state destructed
old child destructed
ignored after a reset: true
name: new state
new state destructed
proxy of an ignored object: ["proxy",false]
after a failed initialiser: [true,true]
