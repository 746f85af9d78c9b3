<?php

require_once __DIR__ . '/garbage.inc';
require_once __DIR__ . '/process.inc';

final class Buried extends Node
{
}

// For a SKIPIF section. Elsewhere only polls watch memory, and they promise no figure.
function skip_without_allocator_clock(): void
{
    has_php_allocator() or die("skip needs PHP's allocator");
    !PHP_DEBUG && PHP_OS_FAMILY !== 'Windows' or die('skip the allocator is not watched on this build');
}

function skip_without_proc(): void
{
    is_dir('/proc/self/task') or die("skip needs Linux's /proc");
}

// Strings of a tenth of a megabyte, which take their memory from the allocator's chunks.
function filling(float $megabytes): array
{
    $pieces = [];
    while (count($pieces) < 10 * $megabytes) {
        $pieces[] = str_repeat('x', 100_000);
    }
    return $pieces;
}

// Leaves a dead cycle that only a full collection can free.
function bury_frozen(mixed $value): Probe
{
    return new Probe(frozen(cycle(having(new Buried(), $value))));
}

function leak(): never
{
    for ($kept = [];;) {
        $kept[] = str_repeat('x', 100_000);
    }
}

// Runs code in another PHP that has loaded this file.
function run_code(string $code, array $settings, bool $loadModule = true): string
{
    $options = php_options($settings, $loadModule);
    return run_program([PHP_BINARY, ...$options, '-r', "require \$argv[1]; $code", __FILE__]);
}

// Spins with no garbage and no growth, so that only the time can call for a collection. Each turn has one call, and
// one root that goes again.
function spin_until_freed(Probe $probe): void
{
    for ($turns = 0; $probe->alive(); $turns++) {
        $turns < 100_000 or throw new LogicException('Never freed');
        $passing = new Node();
        touch_value($passing);
        unset($passing);
        usleep(10);
    }
}
