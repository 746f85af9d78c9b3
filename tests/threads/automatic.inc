<?php

// Automatic mode is on from the start, so each thread has its own clocks: the timer and the allocator's handlers.

declare(strict_types=1);

namespace Threads;

use GcIgnore;

require __DIR__ . '/common.inc';

function frozen_cycle(): Node
{
    $node = new Node();
    $node->holder = $node;
    gc_collect_cycles();
    check(GcIgnore\is_frozen($node));
    return $node;
}

// Nothing here makes a root or asks for a collection, so only a clock can start one.
function free_by(\Closure $pass, int $mostPasses): void
{
    frozen_cycle();
    for ($kept = []; Node::$alive > 0; $kept[] = $pass()) {
        check(count($kept) < $mostPasses);
    }
}

ini_set('gcignore.full_interval', '0');
free_by(fn () => str_repeat('x', 1 << 20), 64);
ini_set('gcignore.full_interval', '0.005');
free_by(fn () => usleep(5000), 6000);
// The request ends with the timer set.
$node = frozen_cycle();
echo 'ok';
