<?php

// When preloading ends the engine frees $first, and then $shared, whose elements overflow the root buffer.
function keep(): void
{
    static $first, $shared;
    $first = [new stdClass()];
    for ($index = 0; $index < 30_000; $index++) {
        $shared[$index] = new stdClass();
        $shared[$index]->self = $shared[$index];
    }
}

keep();
gc_collect_cycles();
// The next collection is then a periodic full one.
sleep(1);
