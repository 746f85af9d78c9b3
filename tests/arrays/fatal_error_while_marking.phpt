--TEST--
A spared array is whole in a shutdown function after the collector has run out of memory while marking
--DESCRIPTION--
Debian's PHP puts the error off until the collection has ended.
--SKIPIF--
<?php memory_get_usage() > 0 or die('skip this allocator has no memory_limit'); ?>
--INI--
gcignore.pause_ms=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/spared_arrays.inc';

gc_disable();
Geo::$table = rows();
spare(fn () => Geo::$table);
register_shutdown_function(function () {
    ini_set('memory_limit', '-1');
    show('whole', Geo::$table === rows());
});

// The collector builds a property table for each.
$wires = tripwires(15_000);
ini_set('gcignore.big_array', '1000000');
bury($wires);
unset($wires);
ini_set('memory_limit', (string) (memory_get_usage(true) + 1000));
gc_collect_cycles();
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%A
whole: true
