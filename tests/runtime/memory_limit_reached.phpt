--TEST--
Leaked ignored cycles end in PHP's ordinary memory_limit error
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (memory_get_usage() === 0) {
    die("skip this allocator has no memory_limit");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$output = run_program([PHP_BINARY, ...php_options(['memory_limit' => '8M']), '-r', <<<'PHP'
    require $argv[1];
    for ($index = 0; $index < 1000000; $index++) {
        bury(ignored(having(cycle(), [new Node()])));
    }
    PHP, __DIR__ . '/../support/holders.inc']);
// Debian's PHP defers the error, and may then end with the status 137.
echo preg_match('/Allowed memory size.*exit status 255\n$|exit status 137\n$/s', $output) ? 'stopped' : $output;
?>
--EXPECT--
stopped
