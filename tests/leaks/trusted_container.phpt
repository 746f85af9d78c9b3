--TEST--
No survey asks an object of an untested extension for its count, which may throw
--SKIPIF--
<?php
require __DIR__ . '/../support/growing.inc';
skip_without_memory_usage();
extension_loaded('simplexml') || skip_without(ini_get('extension_dir') . '/simplexml.so');
?>
--FILE--
<?php

require __DIR__ . '/../support/growing.inc';

enter_scratch_directory();
growing_events('
    extension_loaded("simplexml") || dl("simplexml");
    $one = $other = (new ReflectionClass("SimpleXMLElement"))->newInstanceWithoutConstructor();
    $kept = [];
    leak_to(20, function () use (&$kept) { $kept[] = str_repeat("x", 8000); });
    show_growing();
', ['gcignore.trusted_extensions' => 'simplexml']);
?>
--EXPECT--
$kept
