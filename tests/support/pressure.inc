<?php

// For tests that set gcignore.auto=1 and gcignore.test_clock=0.

require_once __DIR__ . '/common.inc';

// Makes collections due, by the clock and by bytes, in code that offers both calls and new roots. They are too few
// for stock PHP to collect. Returns how many collections ran meanwhile.
function collections_under_pressure(): int
{
    static $seconds = 0;
    $runs = gc_status()['runs'];
    for ($turn = 0, $bodies = []; $turn < 60; $turn++) {
        ini_set('gcignore.test_clock', (string) $seconds += 100);
        cycle();
        $bodies[] = str_repeat('x', 400_000);
        usleep(250);
    }
    return gc_status()['runs'] - $runs;
}

// Its destructor takes long, and says how many collections ran in it.
function lingering(string $label): OnDestruct
{
    return new OnDestruct(fn () => show($label, collections_under_pressure()));
}
