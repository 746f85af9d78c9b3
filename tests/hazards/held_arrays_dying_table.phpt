--TEST--
The search for big arrays does not read a property table that is being destroyed
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip needs lazy objects'); ?>
--FILE--
<?php

require __DIR__ . '/../support/freezing.inc';

#[AllowDynamicProperties]
final class Ghost extends Node
{
}

// A failed initializer's properties are dropped with their table.
$ghost = (new ReflectionClass(Ghost::class))->newLazyGhost(function (Ghost $ghost) {
    $ghost->freedFirst = [new Node()];
    $ghost->searches = new OnDestruct(fn () => [new Node(), GcIgnore\freeze()]);
    throw new LogicException('failed');
});
try {
    $ghost->data;
} catch (LogicException $exception) {
    echo $exception->getMessage(), "\n";
}
?>
--EXPECT--
failed
