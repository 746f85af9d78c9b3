--TEST--
A destructor that a collection runs cannot live on the overdraft
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
memory_limit=16M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

cycle(new OnDestruct(function () {
    $kept = filling(10);
    echo "under the limit\n";
    $more = filling(10);
    echo "over the limit\n";
}));
gc_collect_cycles();
?>
--EXPECTF--
under the limit

Fatal error: Allowed memory size of 16777216 bytes exhausted (tried to allocate %d bytes) in %A
