<?php

// Runs the functions of *_programs.inc in child processes, as stock PHP and in automatic mode.

require_once __DIR__ . '/common.inc';
require_once __DIR__ . '/process.inc';

const AUTOMATIC_MODES = [
    'natural' => ['gcignore.auto' => 1],
    'stress' => ['gcignore.auto' => 1, 'gcignore.auto_stress' => 1],
];

// Null if a PHP that reads no php.ini cannot have the dom extension.
function dom_options(): ?array
{
    if (extension_loaded('dom')) {
        return [];
    }
    return is_file(ini_get('extension_dir') . '/dom.so') ? ['-d', 'extension=dom'] : null;
}

// Returns the program's report, or its output if it did not finish.
function report_of(string $program, array $settings = [], array $options = []): array|string
{
    $options = [...php_options($settings + ['memory_limit' => -1]), ...$options];
    $output = run_program([PHP_BINARY, ...$options, __DIR__ . '/program_main.inc', $program]);
    return json_decode($output, true) ?? trim($output);
}

// $fault is given each report and its mode, and says what is wrong, if anything.
function check_automatic_modes(string $program, array $settings, array $options, Closure $fault): void
{
    foreach (AUTOMATIC_MODES as $mode => $modeSettings) {
        $report = report_of($program, $modeSettings + $settings, $options);
        show("$program, $mode", match (true) {
            is_string($report) => $report,
            !$report['froze'] => 'froze nothing',
            default => $fault($report, $mode) ?? 'ok',
        });
    }
}

function check_fits_where_stock_does(string ...$programs): void
{
    foreach ($programs as $program) {
        $limit = (int) (report_of($program)['peak'] * 1.15);
        check_automatic_modes($program, ['memory_limit' => $limit], [], fn () => null);
    }
}

function check_piles_up_at_most_twice(array $programs, array $options = [], int $leastRoom = 0): void
{
    foreach ($programs as $program) {
        $stock = report_of($program, [], $options)['result'];
        $most = $stock + max($stock, $leastRoom);
        check_automatic_modes($program, [], $options, fn (array $report) => $report['result'] > $most
            ? "{$report['result']} against stock's $stock"
            : null);
    }
}
