--TEST--
A few dead cycles that hold big strings are collected by their bytes
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.test_clock=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

for ($count = 0; $count < 100; $count++) {
    bury(str_repeat('x', MEGABYTE));
}
show('the root buffer could have filled', $count >= gc_status()['threshold']);
show('peak within 32 MB of the live size', memory_get_peak_usage() < 34 * MEGABYTE);
?>
--EXPECT--
the root buffer could have filled: false
peak within 32 MB of the live size: true
