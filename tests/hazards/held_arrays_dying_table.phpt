--TEST--
The search for big arrays does not read a property table that is being destroyed
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip needs lazy objects'); ?>
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

#[AllowDynamicProperties]
final class Ghost extends Node
{
}

// Only the ghost's table and a dead cycle have the array. A collection skips it if the search has read that table.
function skipped_through_ghost(): int
{
    GcIgnore\freeze(Ghost::class);
    return status_change(gc_collect_cycles(...), 'arrays_skipped')['arrays_skipped'];
}

function share_with_garbage(Ghost $ghost): void
{
    bury($ghost->rows = big_array());
}

$whole = new Ghost();
share_with_garbage($whole);
show('through a whole table', skipped_through_ghost());
unset($whole);

// A failed initializer's properties are dropped with their table.
$ghost = (new ReflectionClass(Ghost::class))->newLazyGhost(function (Ghost $ghost) {
    $ghost->freedFirst = [new Node()];
    share_with_garbage($ghost);
    $ghost->searches = new OnDestruct(fn () => show('through a dying table', skipped_through_ghost()));
    throw new LogicException('failed');
});
try {
    $ghost->data;
} catch (LogicException $exception) {
    echo $exception->getMessage(), "\n";
}
?>
--EXPECT--
through a whole table: 1
through a dying table: 0
failed
