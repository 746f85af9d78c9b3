--TEST--
A full collection reads no variables while the engine frees those of a preload script
--EXTENSIONS--
opcache
posix
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$settings = [
    'gcignore.auto' => 1,
    'gcignore.auto_stress' => 1,
    'opcache.enable_cli' => 1,
    'opcache.preload' => realpath(__DIR__ . '/../support/preload_teardown.inc'),
    'opcache.preload_user' => posix_getpwuid(posix_geteuid())['name'],
];
// From 8.5 opcache is always built in. A relocated PHP pads its paths with NUL bytes.
if (PHP_VERSION_ID < 80500) {
    $settings += ['extension_dir' => strtok(ini_get('extension_dir'), "\0"), 'zend_extension' => 'opcache'];
}
echo run_program([PHP_BINARY, ...php_options($settings), '-r', 'echo "started\n";']);
?>
--EXPECT--
started
