<?php

// For a program that runs under `ulimit -v`, and is given that limit as its first argument.

// Each is a mapping of its own, which PHP gives back at once.
const BLOCK = 2 * 1024 * 1024;

function address_space_used(): int
{
    preg_match('/^VmSize:\s*(\d+)/m', file_get_contents('/proc/self/status'), $match);
    return $match[1] * 1024;
}

// Returns the blocks, which leave less than two more.
function fill_address_space(): array
{
    $ballast = [];
    while (address_space_used() + 2 * BLOCK < $GLOBALS['argv'][1] * 1024) {
        $ballast[] = str_repeat('x', BLOCK - 1024);
    }
    return $ballast;
}
