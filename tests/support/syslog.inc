<?php

require_once __DIR__ . '/report.inc';

// Builds the mock in the working directory. Returns whether child processes now run with it, as one that
// logs nothing shows. If not, nothing may be sent to syslog.
function preload_syslog_mock(): bool
{
    $mock = getcwd() . '/mock.so';
    $source = escapeshellarg(dirname(__DIR__) . '/monitor/syslog_mock.cpp');
    if (PHP_OS_FAMILY !== 'Linux' || shell_exec("c++ -shared -fPIC -o mock.so $source 2>&1 || echo") !== null) {
        return false;
    }
    putenv("LD_PRELOAD=$mock");
    $probe = 'echo (int) str_contains(file_get_contents("/proc/self/maps"), getenv("LD_PRELOAD"));';
    return run_program([PHP_BINARY, '-n', '-r', $probe]) === '1';
}
