--TEST--
young_runs counts the collections that PHP ran: not overflows that were put off, freezes, searches or idle polls
--INI--
gcignore.auto=1
gcignore.full_interval=0
gcignore.growth=1000
--FILE--
<?php

require __DIR__ . '/../support/garbage.inc';

// Both figures are read with the collector off, so that no collection comes between them.
function surplus(): int
{
    gc_disable();
    $surplus = GcIgnore\status()['young_runs'] - gc_status()['runs'];
    gc_enable();
    return $surplus;
}

for ($count = 0; $count < 20; $count++) {
    usleep(1000);
}
show('idle', GcIgnore\status()['young_runs']);

make_garbage(3 * ROOTS_PER_COLLECTION);
show('garbage', ['ran' => GcIgnore\status()['young_runs'] > 0, 'surplus' => surplus()]);

// So short a budget has objects frozen in many slices before a collection may see them.
ini_set('gcignore.pause_ms', '0.05');
$heap = heap_to_freeze(scaled(50_000, 15_000));
while (GcIgnore\status()['frozen'] === 0) {
    touch_value($heap);
    make_garbage(1000);
}
make_garbage(ROOTS_PER_COLLECTION);
show('a live heap', ['full' => GcIgnore\status()['full_runs'], 'surplus' => surplus()]);
?>
--EXPECT--
idle: 0
garbage: {"ran":true,"surplus":0}
a live heap: {"full":0,"surplus":0}
