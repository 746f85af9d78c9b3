--TEST--
Each request of a process has the clocks and the overdraft, though the last one ended amid a round
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

echo run_requests(3, __DIR__ . '/../support/automatic_request.inc', php_options(['gcignore.auto' => 1]));
?>
--EXPECT--
failed checks: []
failed checks: []
failed checks: []
