<?php

require_once __DIR__ . '/automatic.inc';

const MEGABYTE = 1 << 20;

// PHP collects once for this many roots, and less often after a collection that freed little.
const ROOTS_PER_COLLECTION = 10_000;

function make_garbage(int $cycles): void
{
    for ($index = 0; $index < $cycles; $index++) {
        cycle();
    }
}
