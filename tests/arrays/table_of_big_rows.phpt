--TEST--
A table is skipped although it has more big rows than arrays are remembered
--INI--
gcignore.big_array=64
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

$registry = new Registry();
for ($row = 0; $row < 1500; $row++) {
    $registry->items[] = big_array(2000);
}
GcIgnore\freeze(Registry::class);
show('skipped', skipped_after(fn () => $registry->items));
?>
--EXPECT--
skipped: 1
