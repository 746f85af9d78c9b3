<?php

require_once __DIR__ . '/report.inc';

// Both streams of a program that runs with the log on, and may use rounds.inc.
function run_logging(string $code, string $destination = 'log', array $settings = []): string
{
    return run_program(logging_command($code, $destination, $settings));
}

// No pause is over this budget, whatever the machine.
function logging_command(string $code, string $destination, array $settings = []): array
{
    $settings += ['gcignore.log' => $destination, 'gcignore.pause_ms' => 1000000];
    $library = var_export(__DIR__ . '/rounds.inc', true);
    return [PHP_BINARY, ...php_options($settings), program("require $library;\n$code")];
}

// Throws unless every line is JSON.
function events_in(string $text): array
{
    return array_map(fn (string $line) => json_decode($line, true, 2, JSON_THROW_ON_ERROR), explode("\n", $text, -1));
}

// Prints these keys of each event in the file "log", and removes it.
function show_log(string ...$keys): void
{
    foreach (events_in(file_get_contents('log')) as $event) {
        echo json_encode(array_intersect_key($event, array_flip($keys))), "\n";
    }
    unlink('log');
}
