<?php

// Runs under `ulimit -v`, and is given that limit. Calls analyze() with ever more address space left, from
// none until it succeeds.

require __DIR__ . '/analysis.inc';

gc_disable();
$holder = new ArrayObject();
for ($count = 0; $count < 100_000; $count++) {
    $holder[] = new Node();
}
root_only($holder);

function address_space_used(): int
{
    preg_match('/^VmSize:\s*(\d+)/m', file_get_contents('/proc/self/status'), $match);
    return $match[1] * 1024;
}

// Each is a mapping of its own, which PHP gives back at once.
const BLOCK = 2 * 1024 * 1024;
$ballast = array_fill(0, 1000, null);
for ($blocks = 0; address_space_used() + 2 * BLOCK < $argv[1] * 1024; $blocks++) {
    $ballast[$blocks] = str_repeat('x', BLOCK - 1024);
}

$errors = [];
for ($scan = null; $scan === null; $ballast[--$blocks] = null) {
    try {
        $scan = scan();
    } catch (Error $error) {
        $errors[$error::class] = $error->getMessage();
    }
}
show('errors', $errors);
show('then', $scan >= 200_001);
show('memory_limit', ini_get('memory_limit'));
