--TEST--
An array that was found while a local had it too is still skipped once the function has returned
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

function work_on(Registry $registry): void
{
    $items = $registry->items;
    show('with the local', is_skipped_in_the_end(fn () => $registry->items));
    show('named', array_column(GcIgnore\analyze()['arrays'], 'path'));
}

$registry = ignored(new Registry());
$registry->items = big_array(20_000);
work_on($registry);
show('without it', skipped_after(fn () => $registry->items));
?>
--EXPECT--
with the local: true
named: ["Registry::$items"]
without it: 1
