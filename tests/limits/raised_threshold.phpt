--TEST--
Garbage does not wait for a threshold that fruitless collections have raised
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

for ($cache = []; gc_status()['threshold'] < 3 * ROOTS_PER_COLLECTION;) {
    touch_value($cache[] = new Node());
}
$live = memory_get_usage();
ini_set('gcignore.auto', '1');
for ($count = 0; $count < 25_000; $count++) {
    bury(str_repeat('x', 3000));
}
show('peak within bounds', memory_get_peak_usage() < 1.5 * $live + 32 * MEGABYTE);
?>
--EXPECT--
peak within bounds: true
