--TEST--
php --ri gcignore shows the version and the settings
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$output = run_program([PHP_BINARY, ...php_options(['gcignore.trusted_extensions' => 'dom']), '--ri', 'gcignore']);
echo str_replace(phpversion('gcignore'), '(the version)', $output);
?>
--EXPECT--
gcignore

gcignore support => enabled
Version => (the version)

Directive => Local Value => Master Value
gcignore.auto => 0 => 0
gcignore.explicit_full => 1 => 1
gcignore.full_interval => 60 => 60
gcignore.growth => 25 => 25
gcignore.log => no value => no value
gcignore.overdraft => 100 => 100
gcignore.pause_ms => 2 => 2
gcignore.report => no value => no value
gcignore.snapshot => no value => no value
gcignore.trigger => no value => no value
gcignore.trusted_extensions => dom => dom
gcignore.auto_stress => 0 => 0
gcignore.big_array => 1024 => 1024
gcignore.test_clock => no value => no value
