--TEST--
php-cgi -T: requests that begin in the state in which the last one ended add no line
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
$options = php_options(['gcignore.log' => 'log', 'gcignore.auto' => 1, 'gcignore.pause_ms' => 1000000]);
echo run_requests(3, program('echo "served\n";'), $options);
show_log('state');
echo run_requests(2, program('ini_set("gcignore.auto", "0");'), $options);
show_log('state');
?>
--EXPECT--
served
served
served
{"state":"watching"}
{"state":"watching"}
{"state":"off"}
{"state":"watching"}
{"state":"off"}
