<?php

require_once __DIR__ . '/common.inc';
require_once __DIR__ . '/process.inc';

// A directory that is removed at the end, and is the working directory until then.
function enter_scratch_directory(): string
{
    $directory = sys_get_temp_dir() . '/' . uniqid('gcignore', true);
    mkdir($directory);
    chdir($directory);
    register_shutdown_function(function () use ($directory) {
        chdir(__DIR__);
        array_map('unlink', glob("$directory/*"));
        rmdir($directory);
    });
    return $directory;
}

// Writes a program that may use slow_collections.inc into the working directory.
function program(string $code, string $name = 'app.php'): string
{
    $library = var_export(__DIR__ . '/slow_collections.inc', true);
    file_put_contents($name, "<?php require $library;\n$code");
    return $name;
}

// Both streams of a program that runs with the report on.
function report_of(string $code, array $settings = []): string
{
    return run_program([PHP_BINARY, ...php_options($settings + ['gcignore.report' => 'stderr']), program($code)]);
}

function count_reports(string $text): int
{
    return substr_count($text, 'gcignore report for ');
}

// The paragraph that starts with $heading.
function section(string $heading, string $report): string
{
    return preg_match("/^$heading.*\n(?:.+\n)*/m", $report, $match) === 1 ? $match[0] : "no $heading in:\n$report";
}
