<?php

// For tests that set gcignore.auto=1 and gcignore.full_interval=0.001.

require_once __DIR__ . '/common.inc';

final class Spare extends Node
{
    public static array $all = [];
}

// Call it first. It freezes all that exists, and some cycles that can be dropped later.
function prepare_pressure(): void
{
    Spare::$all = array_map(fn () => cycle(new Spare()), range(1, 100));
    GcIgnore\freeze();
}

// Drops a frozen cycle, and makes collections due by the clock and by bytes, in code that has calls and makes roots.
// Those are too few for stock PHP to collect. Returns how many collections ran meanwhile.
function collections_under_pressure(): int
{
    $runs = gc_status()['runs'];
    array_pop(Spare::$all);
    for ($turn = 0, $bodies = []; $turn < 40; $turn++) {
        cycle();
        $bodies[] = str_repeat('x', 200_000);
        usleep(400);
    }
    return gc_status()['runs'] - $runs;
}

// Its destructor takes long, and says how many collections ran in it.
function lingering(string $label): OnDestruct
{
    return new OnDestruct(fn () => show($label, collections_under_pressure()));
}
