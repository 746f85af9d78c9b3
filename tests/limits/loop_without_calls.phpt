--TEST--
A heap that was built, frozen and dropped with no built-in call in between still makes room for rows
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
memory_limit=48M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// Lists take twice the room before PHP 8.2. The heap and the rows must each fit, but not both.
PHP_VERSION_ID < 80200 and ini_set('memory_limit', '72M');

$heap = live_heap(300_000);
$isFrozen = GcIgnore\is_frozen($heap);
$heap = null;
for ($rows = [], $index = 0; $index < 130_000; $index++) {
    $rows[] = [$index, $index];
}
show('frozen', $isFrozen);
show('rows', count($rows));
?>
--EXPECT--
frozen: true
rows: 130000
