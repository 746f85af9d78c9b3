<?php

require_once __DIR__ . '/freezing.inc';

// Makes garbage until PHP starts a collection by itself.
function provoke_collection(): void
{
    for ($runs = gc_status()['runs']; gc_status()['runs'] === $runs;) {
        for ($index = 0; $index < 100; $index++) {
            $garbage = new Node();
            $garbage->self = $garbage;
        }
    }
}

function full_collections_for(string $reason): int
{
    return GcIgnore\status()['full_reasons'][$reason];
}

// Small objects that are alive and reach each other, so that a stock collection wastes time on them.
function live_heap(int $count): Node
{
    $hub = new Node();
    for ($index = 0; $index < $count; $index++) {
        $hub->data[] = having(new Node(), $hub);
    }
    return $hub;
}

// The same as a tree. It has no big array that collections could skip, so only freezing ends their waste.
function heap_to_freeze(int $count, ?Node $parent = null): ?Node
{
    if ($count === 0) {
        return null;
    }
    $node = new Node();
    $node->self = $parent;
    $node->next = heap_to_freeze(intdiv($count, 2), $node);
    $node->data = heap_to_freeze(intdiv($count - 1, 2), $node);
    return $node;
}
