<?php

require_once __DIR__ . '/array_places.inc';

// Has the array that $handOut returns spared from now on, and makes it a root of the next collection.
function spare(Closure $handOut): void
{
    expect_new_arrays();
    is_skipped_in_the_end($handOut) or throw new LogicException('Not skipped');
    touch_value($handOut());
}

// Enough elements to be big, and to waste the time that starts a search where memory is not measured.
function rows(): array
{
    for ($rows = []; count($rows) < 2000;) {
        $rows[] = [count($rows)];
    }
    return $rows;
}
