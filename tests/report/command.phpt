--TEST--
A report names a command and a request without their arguments, which may be secrets
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$options = php_options(['gcignore.report' => 'report']);
$script = program('gc_collect_cycles();');
run_program([PHP_BINARY, ...$options, $script, 'queue:work', '--password=secret']);
run_program([PHP_BINARY, ...$options, $script, 'mysql://user:secret@host']);
$request = ['REQUEST_METHOD' => 'GET', 'SCRIPT_FILENAME' => realpath($script), 'REDIRECT_STATUS' => '200',
    'SCRIPT_NAME' => '/app.php', 'REQUEST_URI' => '/app.php?token=secret', 'QUERY_STRING' => 'token=secret'];
$process = proc_open([cgi_binary(), ...$options], [1 => ['pipe', 'w']], $pipes, getcwd(), $request + getenv());
stream_get_contents($pipes[1]);
proc_close($process);
echo implode(preg_grep('/^Process|secret/', file('report')));
?>
--EXPECTF--
Process %d, thread %d: app.php queue:work
Process %d, thread %d: app.php
Process %d, thread %d: GET /app.php
