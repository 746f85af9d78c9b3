--TEST--
An array that leads back to itself is not counted again and again
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

$pair = [1, 2];
$pair[] = &$pair;
$tree = ['children' => []];
for ($id = 0; $id < 100; $id++) {
    $tree['children'][$id] = ['id' => $id, 'parent' => &$tree];
}
show('big arrays', GcIgnore\analyze()['arrays']);
?>
--EXPECT--
big arrays: []
