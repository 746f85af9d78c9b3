<?php

// Loops whose counters a JIT keeps in registers. Each turn makes a root, so the buffer overflows inside them.

function count_with_foreach(array $objects): int
{
    $count = 0;
    foreach ($objects as $object) {
        $count++;
    }
    return $count;
}

function add_with_keys(array $objects): float
{
    $sum = 0.0;
    foreach ($objects as $key => $object) {
        $sum += $key === 'none' ? 0.0 : 1.0;
    }
    return $sum;
}

function count_with_for(array $objects): int
{
    $count = 0;
    for ($index = 0, $size = count($objects); $index < $size; $index++) {
        $object = $objects[$index];
        $count++;
    }
    return $count;
}

const OBJECTS = 60_000;

$wrong = [];
foreach (['count_with_foreach', 'add_with_keys', 'count_with_for'] as $loop) {
    for ($turn = 0; $turn < 3; $turn++) {
        $objects = array_map(fn () => new stdClass(), range(1, OBJECTS));
        gc_collect_cycles();
        if ($loop($objects) != count($objects)) {
            $wrong[$loop] = $loop;
        }
    }
}
echo opcache_get_status()['jit']['on'] ? '' : 'no JIT, ', $wrong === [] ? 'right' : 'wrong: ' . implode(', ', $wrong);
