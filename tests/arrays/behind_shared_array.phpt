--TEST--
freeze() finds a big array behind small ones that other values share
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

$tables = ['by size' => ['large' => big_array(5000)]];
$registries = [new Registry(), new Registry()];
foreach ($registries as $registry) {
    $registry->items = ['owner' => spl_object_id($registry), 'tables' => $tables];
}
unset($tables);
GcIgnore\freeze(Registry::class);
show('skipped', skipped_after(fn () => $registry->items['tables']['by size']['large']) > 0);
?>
--EXPECT--
skipped: true
