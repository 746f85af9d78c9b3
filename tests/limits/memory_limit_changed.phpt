--TEST--
ini_get() and ini_set() of memory_limit work as ever, and the overdraft follows the new limit
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
memory_limit=8M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

gc_disable();
show('at the start', ini_get('memory_limit'));
show('lifted', [ini_set('memory_limit', '-1'), strlen(str_repeat('x', 20 * MEGABYTE))]);
show('raised', [ini_set('memory_limit', '32M'), ini_get('memory_limit')]);
$kept = str_repeat('x', 10 * MEGABYTE);
show('below what is in use', [@ini_set('memory_limit', '8M'), ini_get('memory_limit')]);
show('warning', error_get_last()['message']);
unset($kept);
ini_restore('memory_limit');
show('restored', ini_get('memory_limit'));

ini_set('memory_limit', '16M');
bury(str_repeat('x', 10 * MEGABYTE));
$kept = str_repeat('y', 10 * MEGABYTE);
touch_value(null);
show('last resorts', full_collections_for('memory_limit'));
leak();
?>
--EXPECTF--
at the start: 8M
lifted: ["8M",20971520]
raised: ["-1","32M"]
below what is in use: [false,"32M"]
warning: Failed to set memory limit to 8388608 bytes (Current memory usage is %d bytes)
restored: 8M
last resorts: 1

Fatal error: Allowed memory size of 16777216 bytes exhausted (tried to allocate %d bytes) in %A
