<?php

// Runs under `ulimit -v`. Collects with too little address space left for the trace.

require __DIR__ . '/address_space.inc';
require __DIR__ . '/changing.inc';

function collect_without_memory(): void
{
    $ballast = fill_address_space();
    if ($GLOBALS['argv'][2] === 'whole') {
        GcIgnore\collect_full();
    } else {
        while (GcIgnore\step(0.001)) {
            continue;
        }
    }
}

function drop_frozen_cycle(): WeakReference
{
    $cycle = frozen(new Node());
    $cycle->next = $cycle;
    return WeakReference::create($cycle);
}

gc_disable();
// The trace keeps a record of each array that has two holders. It would skim rows that held no object.
for ($rows = [], $count = 0; $count < 600_000; $count++) {
    $rows[] = [$count % 500 === 0 ? new Node() : $count];
}
$copies = array_reverse($rows);
gc_collect_cycles();

$dead = drop_frozen_cycle();
collect_without_memory();
show('freed, with nothing fragile', $dead->get() === null);

// No variable holds the heap, so only the end of the trace would mark it.
$meddle = collect_without_memory(...);
$dead = drop_frozen_cycle();
frozen(meddling_heap())->next();
show('freed, amid a change of a heap', $dead->get() === null);
GcIgnore\collect_full();
show('freed later', $dead->get() === null);
