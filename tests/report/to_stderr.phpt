--TEST--
The report goes to standard error, past output buffers
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$command = [PHP_BINARY, ...php_options(['gcignore.report' => 'stderr']), program('ob_start(); echo "output";')];
proc_close(proc_open($command, [1 => ['file', 'out', 'w'], 2 => ['file', 'err', 'w']], $pipes, getcwd()));
show('standard output', file_get_contents('out'));
show('reports on standard error', count_reports(file_get_contents('err')));
?>
--EXPECT--
standard output: output
reports on standard error: 1
