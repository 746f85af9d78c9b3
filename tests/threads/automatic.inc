<?php

// Automatic mode is on from the start, so each thread has its own countdown of calls and its own blanks.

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

// This makes too few roots to fill the buffer, and asks for no collection. So only padding can bring one about.
function free_by(\Closure $pass, int $mostPasses): void
{
    frozen_cycle();
    for ($kept = []; Node::$alive > 0; $kept[] = $pass()) {
        check(count($kept) < $mostPasses);
        $garbage = new \stdClass();
        $garbage->self = $garbage;
    }
}

ini_set('gcignore.full_interval', '0');
free_by(fn () => str_repeat('x', 1 << 20), 64);
ini_set('gcignore.full_interval', '0.005');
free_by(fn () => usleep(5000), 6000);
// The request ends while an overflow is wanted, and so with blanks in the root buffer.
frozen_cycle();
usleep(10_000);
echo 'ok';
