<?php

require_once __DIR__ . '/process.inc';

// For a SKIPIF section.
function skip_without_jit(): void
{
    skip_without(module_path());
    skip_under_valgrind('compiled code is too slow');
    ini_get('opcache.jit') !== false or die('skip this opcache was built without the JIT');
}

// Runs PHP in automatic mode.
function run_with_jit(string $mode, string ...$arguments): string
{
    // A PHP that was moved after it was built pads this path with zero bytes.
    $opcache = rtrim(ini_get('extension_dir'), "\0") . '/opcache.so';
    $settings = [
        'opcache.enable_cli' => 1,
        'opcache.file_update_protection' => 0,
        'opcache.jit' => $mode,
        'opcache.jit_buffer_size' => '16M',
        'gcignore.auto' => 1,
    ] + (is_file($opcache) ? ['zend_extension' => $opcache] : []);
    return run_program([PHP_BINARY, ...php_options($settings), ...$arguments]);
}
