--TEST--
Arrays that become roots again and again are left to pile up, and garbage among them is still collected exactly
--INI--
gcignore.auto=1
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/garbage.inc';

$world = live_heap(1000);
$rows = [];
for ($index = 0; $index < 50_000; $index++) {
    $rows[] = [$index, [$world]];
}
GcIgnore\freeze();

for ($passes = 0; $passes < 2000 && full_collections_for('many_roots') === 0; $passes++) {
    foreach ($rows as $row) {
        md5((string) $row[0]);
    }
}
show('a pile was swept', full_collections_for('many_roots') > 0);

$alive = new WeakMap();
foreach ($rows as $row) {
    $alive[cycle()] = true;
}
gc_collect_cycles();
show('garbage', count($alive));
show('rows', array_sum(array_column($rows, 0)));
?>
--EXPECT--
a pile was swept: true
garbage: 0
rows: 1249975000
