--TEST--
dl() in the middle of a script: older objects can be ignored, and the process ends cleanly
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$options = php_options(['enable_dl' => 1, 'extension_dir' => dirname(module_path())], loadModule: false);
echo run_program([PHP_BINARY, ...$options, '-r', <<<'PHP'
    require $argv[1];
    $older = cycle(new Loud('older object'));
    $queue = new SplQueue();
    show('loaded before', extension_loaded('gcignore'));
    show('dl()', dl($argv[2]));
    show('ignored', [gc_ignore($older), gc_ignore($queue)]);
    unset($older);
    show('freed', gc_collect_cycles());
    PHP, __DIR__ . '/../support/common.inc', basename(module_path())]);
?>
--EXPECT--
loaded before: false
dl(): true
ignored: [true,true]
freed: 0
older object destructed
