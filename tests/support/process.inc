<?php

function module_path(): string
{
    return getenv('GCIGNORE_MODULE') ?: dirname(__DIR__, 2) . '/modules/gcignore.so';
}

function cgi_binary(): string
{
    return getenv('TEST_PHP_CGI_EXECUTABLE') ?: dirname(PHP_BINARY) . '/php-cgi';
}

function fpm_binary(): string
{
    return getenv('GCIGNORE_FPM') ?: dirname(PHP_BINARY, 2) . '/sbin/php-fpm' . substr(basename(PHP_BINARY), 3);
}

function skip_under_valgrind(string $reason): void
{
    getenv('VALGRIND_OPTS') === false or die("skip under Valgrind, $reason");
}

// For a SKIPIF section.
function skip_without(string ...$files): void
{
    foreach ($files as $file) {
        if (!is_file($file)) {
            die('skip needs ' . basename($file));
        }
    }
}

// Options for a PHP that reads no php.ini.
function php_options(array $settings = [], bool $loadModule = true): array
{
    $options = ['-n'];
    $defaults = ['display_errors' => 1, 'html_errors' => 0, 'log_errors' => 0, 'error_reporting' => E_ALL];
    foreach ($settings + $defaults + ($loadModule ? ['extension' => module_path()] : []) as $name => $value) {
        array_push($options, '-d', "$name=$value");
    }
    return $options;
}

// Returns what the program wrote to either stream, and its exit status unless that is 0.
function run_program(array $command): string
{
    // On a thread-safe build a child does not inherit what chdir() did.
    $process = proc_open($command, [1 => ['pipe', 'w'], 2 => ['redirect', 1]], $pipes, getcwd(), child_environment());
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);
    return $output . ($status === 0 ? '' : "exit status $status\n");
}

// run-tests.php sets variables that would make php-cgi take itself for a web server's child.
function child_environment(): array
{
    $cgi = ['SCRIPT_FILENAME', 'PATH_TRANSLATED', 'REQUEST_METHOD', 'QUERY_STRING', 'REDIRECT_STATUS'];
    return array_diff_key(getenv(), array_flip($cgi));
}

// Runs a script as several requests of one process.
function run_requests(int $count, string $script, array $options): string
{
    $output = run_program([cgi_binary(), ...$options, '-q', '-T', (string) $count, $script]);
    return preg_replace('/\n?Elapsed time: .*\n/', '', $output);
}
