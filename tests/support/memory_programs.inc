<?php

// Programs whose garbage is old enough to have been frozen. None depends on when collections run.

require_once __DIR__ . '/garbage.inc';

// A cyclic heap of objects that hold $bytes each, built while $garbage cycles die for each of them.
function heavy_heap(int $count, int $bytes, int $garbage = 0): Node
{
    $hub = new Node();
    for ($index = 0; $index < $count; $index++) {
        $node = having(new Node(), $hub);
        $node->data = str_repeat('x', $bytes);
        $hub->data[] = $node;
        make_garbage($garbage);
    }
    return $hub;
}

function dropped_and_rebuilt(): void
{
    for ($round = 0; $round < 3; $round++) {
        $heap = null;
        $heap = live_heap(200_000);
    }
}

function replaced_piece_by_piece(): void
{
    $pieces = [];
    for ($step = 0; $step < 600; $step++) {
        $pieces[$step % 200] = live_heap(1000);
    }
}

function collected_before_big_allocation(): void
{
    $heap = live_heap(200_000);
    make_garbage(3 * ROOTS_PER_COLLECTION);
    $heap = null;
    gc_collect_cycles();
    gc_mem_caches();
    str_repeat('x', 48 * MEGABYTE);
}

function strings_dropped_and_rebuilt(): void
{
    for ($round = 0; $round < 3; $round++) {
        $heap = null;
        $heap = heavy_heap(1000, 32_000, 100);
    }
}

function strings_replaced_piece_by_piece(): void
{
    $pieces = [];
    for ($step = 0; $step < 300; $step++) {
        $pieces[$step % 100] = heavy_heap(10, 32_000, 100);
    }
}

// Keeps a heap for a while, drops it, and goes on for long enough that stock PHP has freed it.
function drop_a_heap(): void
{
    $heap = heavy_heap(6000, 4000, 20);
    make_garbage(3 * ROOTS_PER_COLLECTION);
    $heap = null;
    make_garbage(8 * ROOTS_PER_COLLECTION);
}

function rebuilt_from_larger_objects(): void
{
    drop_a_heap();
    heavy_heap(1500, 32_000, 100);
}

function rebuilt_in_long_strides(): void
{
    drop_a_heap();
    heavy_heap(1500, 32_000, 10);
}

// Stock PHP collects often here only because its collections find the old garbage.
function replaced_without_young_garbage(): void
{
    $pieces = [];
    for ($step = 0; $step < 1000; $step++) {
        $pieces[$step % 200] = heavy_heap(200, 500);
    }
}

// Twenty times the heap dies in all. Returns the peak of used memory in each half of the run.
function steady_run(): array
{
    $pieces = [];
    $peaks = [0, 0];
    for ($step = 0; $step < 2000; $step++) {
        $pieces[$step % 100] = heavy_heap(200, 500, 1);
        $half = intdiv($step, 1000);
        $peaks[$half] = max($peaks[$half], memory_get_usage());
        // Ends each full collection at once, so that the peak does not depend on the machine.
        GcIgnore\step(1.0);
    }
    return $peaks;
}
