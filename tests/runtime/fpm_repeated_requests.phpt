--TEST--
php-fpm: one worker survives every way of ending a request, and starts the next one clean
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), fpm_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/fpm.inc';

$server = new FpmServer(php_options());
$workers = [$server->request(__DIR__ . '/../support/process_id.inc', '')];
foreach (['normal', 'fatal', 'late-fatal', 'late-exit', 'normal'] as $ending) {
    echo "$ending: ", $server->request(__DIR__ . '/../support/request.inc', $ending);
}
$workers[] = $server->request(__DIR__ . '/../support/process_id.inc', '');
echo is_numeric($workers[0]) && $workers[0] === $workers[1] ? "one worker\n" : "the worker was replaced\n";
?>
--EXPECT--
normal: failed checks: []
reached the end
fatal: failed checks: []
late-fatal: failed checks: []
late-exit: failed checks: []
normal: failed checks: []
reached the end
one worker
