<?php

require_once __DIR__ . '/log.inc';

// The alarm goes by memory_get_usage().
function skip_without_memory_usage(): void
{
    skip_without(module_path());
    has_php_allocator() or die("skip needs PHP's allocator");
}

// Runs $job with each number, a hundredth of a second apart, until $is_done says so.
function run_jobs(Closure $job, Closure $is_done): void
{
    for ($number = 0; !$is_done($number); $number++) {
        $job($number);
        ini_set('gcignore.test_clock', (string) ((float) ini_get('gcignore.test_clock') + 0.01));
    }
}

function leak_to(int $megabytes, Closure $job): void
{
    run_jobs($job, fn () => memory_get_usage() >= $megabytes << 20);
}

function show_growing(): void
{
    $paths = array_column(GcIgnore\status()['growing'], 'path');
    sort($paths);
    echo $paths === [] ? 'nothing' : implode("\n", $paths), "\n";
}

// Prints what the program prints, and returns its `growing` events.
function growing_events(string $code, array $settings = []): array
{
    $settings += ['gcignore.auto' => 1, 'gcignore.test_clock' => 0, 'memory_limit' => '32M'];
    echo run_logging('require ' . var_export(__FILE__, true) . ";\n$code", settings: $settings);
    if (!is_file('log')) {
        return [];
    }
    $events = events_in(file_get_contents('log'));
    unlink('log');
    return array_values(array_filter($events, fn (array $event) => $event['event'] === 'growing'));
}
