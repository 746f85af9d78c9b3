--TEST--
A script can lift memory_limit and restore it, though live values hold on to chunks above it
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
memory_limit=16M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// Garbage and live values share each chunk, so the collection that frees the garbage empties none.
gc_disable();
for ($kept = []; full_collections_for('memory_limit') === 0;) {
    $kept[] = str_repeat('y', 700_000);
    bury(str_repeat('x', 1_300_000));
}
show('above the limit', memory_get_usage(true) > 16 * MEGABYTE);
show('restored', [ini_set('memory_limit', ini_set('memory_limit', '-1')), ini_get('memory_limit')]);
show('lowered', [@ini_set('memory_limit', '8M'), ini_get('memory_limit')]);

ini_set('memory_limit', '-1');
$kept[] = str_repeat('z', 20 * MEGABYTE);
show('restored after growth', [@ini_set('memory_limit', '16M'), ini_get('memory_limit')]);
?>
--EXPECT--
above the limit: true
restored: ["-1","16M"]
lowered: [false,"16M"]
restored after growth: [false,"-1"]
