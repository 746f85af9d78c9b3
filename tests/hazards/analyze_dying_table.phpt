--TEST--
analyze() names no property from a table that is being destroyed
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip needs lazy objects'); ?>
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

#[AllowDynamicProperties]
final class Ghost
{
    public $data;
}

// A failed initializer's properties are dropped with their table.
$ghost = (new ReflectionClass(Ghost::class))->newLazyGhost(function (Ghost $ghost) {
    $ghost->freedFirst = [new Node()];
    $ghost->analyzes = new OnDestruct(function () {
        touch_value($GLOBALS['root']);
        show('path', array_column(GcIgnore\analyze()['suggestions'], 'path', 'class')['Node']);
    });
    gc_collect_cycles();
    throw new LogicException();
});
$map = new WeakMap();
$map[$ghost] = chain(100);
$root = new ArrayObject([ignored($ghost)]);
try {
    $ghost->data;
} catch (LogicException) {
}
?>
--EXPECT--
path: ArrayObject -> Ghost -> Node
