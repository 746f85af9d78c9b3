--TEST--
The last resort does not collect while a heap is changing, however many calls lie above that
--SKIPIF--
<?php

require __DIR__ . '/../support/limits.inc';

skip_without_allocator_clock();
?>
--INI--
gcignore.auto=1
memory_limit=32M
--FILE--
<?php

function descend(int $depth): void
{
    if ($depth > 0) {
        descend($depth - 1);
        return;
    }
    for ($index = 0; $index < 100; $index++) {
        $garbage = new stdClass();
        $garbage->self = $garbage;
        $garbage->body = str_repeat('x', 1 << 20);
    }
    echo "collected\n";
}

gc_disable();
descend(1000);
$heap = new class extends SplMinHeap {
    protected function compare(mixed $value1, mixed $value2): int
    {
        descend(1000);
        return 0;
    }
};
$heap->insert(1);
$heap->insert(2);
?>
--EXPECTF--
collected

Fatal error: Allowed memory size of 33554432 bytes exhausted%a
