--TEST--
analyze() works just under memory_limit, which stays in force
--SKIPIF--
<?php
if (getenv('USE_ZEND_ALLOC') === '0') {
    die("skip memory_limit needs PHP's allocator");
}
?>
--INI--
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

// The engine lists what a storage holds in a buffer on PHP's heap: over 2 MB for this one.
gc_disable();
$storage = new SplObjectStorage();
for ($count = 0; $count < 80_000; $count++) {
    $storage[new Node()] = new Specimen();
}
root_only($storage);

// Leaves room for the result in the last chunk.
$room = str_repeat('x', 1_500_000);
gc_mem_caches();
$limit = memory_get_usage(true);
ini_set('memory_limit', (string) $limit);
unset($room);

show('scan', scan());
show('same setting', ini_get('memory_limit') === (string) $limit);
register_shutdown_function(function () use ($limit) {
    show('stopped at the limit', str_contains(error_get_last()['message'], " $limit bytes"));
    show('after the error', by_class('classes')['Node']);
});
$string = str_repeat('x', 3_000_000);
?>
--EXPECTF--
scan: 160001
same setting: true

Fatal error: Allowed memory size of %d bytes exhausted%A
stopped at the limit: true
after the error: 80000
