--TEST--
A preload script can ignore objects, and the request after it starts clean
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
    'opcache.enable_cli' => 1,
    'opcache.preload' => realpath(__DIR__ . '/../support/preload.inc'),
    'opcache.preload_user' => posix_getpwuid(posix_geteuid())['name'],
];
// From 8.5 opcache is always built in. A relocated PHP pads its paths with NUL bytes.
if (PHP_VERSION_ID < 80500) {
    $settings += ['extension_dir' => strtok(ini_get('extension_dir'), "\0"), 'zend_extension' => 'opcache'];
}
echo run_program([PHP_BINARY, ...php_options($settings), '-r', <<<'PHP'
    show('left of the preload script', [Preloaded::$instance, gc_is_ignored(Preloaded::MODE)]);
    show('preloaded enum', [gc_ignore(Mode::Fast), gc_is_ignored(Preloaded::MODE)]);
    $weak = WeakReference::create(ignored(cycle()));
    show('freed while ignored', gc_collect_cycles());
    gc_unignore($weak->get());
    show('freed once restored', gc_collect_cycles());
    PHP]);
?>
--EXPECT--
left of the preload script: [null,false]
preloaded enum: [true,true]
freed while ignored: 0
freed once restored: 1
