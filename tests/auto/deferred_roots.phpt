--TEST--
Arrays that become roots again and again are left for a trace to prune, and garbage among them is still collected exactly
--INI--
gcignore.auto=1
gcignore.full_interval=0
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/garbage.inc';

function pass_over(array $rows): void
{
    foreach ($rows as $row) {
        md5((string) $row[0]);
    }
}

$world = live_heap(60_000);
$rows = [];
for ($index = 0; $index < 300_000; $index++) {
    $rows[] = [$index, [$world]];
}

for ($passes = 0; $passes < 10 && full_collections_for('many_roots') === 0; $passes++) {
    pass_over($rows);
}
show('the world', state_of($world));
show('roots were pruned', full_collections_for('many_roots') > 0);

$alive = new WeakMap();
foreach ($rows as $row) {
    $alive[cycle()] = true;
}
gc_collect_cycles();
show('garbage', count($alive));
show('rows lost', array_sum(array_column($rows, 0)) - count($rows) * (count($rows) - 1) / 2);
?>
--EXPECT--
the world: frozen
roots were pruned: true
garbage: 0
rows lost: 0
