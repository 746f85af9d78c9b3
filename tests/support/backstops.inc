<?php

require_once __DIR__ . '/automatic.inc';

// Shows that $push leads to a full collection for $reason, which frees a frozen cycle and spares an ignored
// one. On a slow machine a periodic collection may come first, so it is given the attempt's number and retried.
function check_backstop(string $reason, Closure $push): void
{
    $ignored = new Probe(ignored(cycle()));
    $kept = [];
    for ($attempt = 1; $attempt <= 20; $attempt++) {
        $cycle = cycle();
        provoke_collection();
        $state = state_of($cycle);
        $probe = new Probe($cycle);
        unset($cycle);

        $before = full_collections_for($reason);
        $kept[] = $push($attempt);
        provoke_collection();
        if (full_collections_for($reason) > $before) {
            show($reason, ['was' => $state, 'freed' => !$probe->alive(), 'ignored freed' => !$ignored->alive()]);
            return;
        }
    }
    show($reason, 'no full collection');
}

// How many full collections $reason calls for while nothing grows.
function full_collections_at_rest(string $reason): int
{
    provoke_collection();
    provoke_collection();
    $before = full_collections_for($reason);
    for ($round = 0; $round < 3; $round++) {
        provoke_collection();
    }
    return full_collections_for($reason) - $before;
}
