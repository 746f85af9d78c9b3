--TEST--
A heap that died frozen makes room for rows, which make no roots
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.auto_stress=1
memory_limit=24M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$heap = new Node();
while (memory_get_usage() < 16 * MEGABYTE) {
    $heap->data[] = cycle(having(new Node(), [$heap, str_repeat('x', 1000)]));
}
provoke_collection();
show('heap', state_of($heap));
$probe = new Probe($heap);
unset($heap);

for ($rows = [], $index = 0; $index < 12_000; $index++) {
    $rows[] = [$index, str_repeat('y', 1000)];
}
show('heap kept', $probe->alive());
?>
--EXPECT--
heap: frozen
heap kept: false
