<?php

// Runs under `ulimit -v`, and is given that limit. Calls analyze() with ever more address space left, from
// none until it succeeds.

require __DIR__ . '/address_space.inc';
require __DIR__ . '/analysis.inc';

gc_disable();
$holder = new ArrayObject();
for ($count = 0; $count < 100_000; $count++) {
    $holder[] = new Node();
}
root_only($holder);

$ballast = fill_address_space();
$errors = [];
for ($scan = null; $scan === null; array_pop($ballast)) {
    try {
        $scan = scan();
    } catch (Error $error) {
        $errors[$error::class] = $error->getMessage();
    }
}
show('errors', $errors);
show('then', $scan >= 200_001);
show('memory_limit', ini_get('memory_limit'));
