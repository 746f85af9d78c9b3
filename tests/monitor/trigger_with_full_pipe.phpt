--TEST--
A worker whose standard error is a full pipe drops the report that gcignore.trigger asks for, and goes on
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
PHP_OS_FAMILY !== 'Windows' or die('skip pipes always block');
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$program = '
    stream_set_blocking(STDERR, false);
    while (fwrite(STDERR, str_repeat("x", 4096)) > 0);
    touch("ask");
    ini_set("gcignore.test_clock", "5");
    for ($call = 0; $call < 10; $call++) { usleep(0); }
    echo "pauses: ", GcIgnore\status()["pauses"]["+Inf"], "\n";
';
$options = php_options(['gcignore.trigger' => 'ask', 'gcignore.test_clock' => 0]);
$streams = [1 => ['pipe', 'w'], 2 => ['pipe', 'w']];
$worker = proc_open([PHP_BINARY, ...$options, '-r', $program], $streams, $pipes, getcwd(), child_environment());
echo stream_get_contents($pipes[1]);
show('exit status', proc_close($worker));
?>
--EXPECT--
pauses: 1
exit status: 0
