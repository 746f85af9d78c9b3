--TEST--
php-cgi -T: each request starts clean
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

echo run_requests(3, __DIR__ . '/../support/request.inc', php_options());
putenv('ENDING=late-exit');
echo run_requests(2, __DIR__ . '/../support/request.inc', php_options());
?>
--EXPECT--
failed checks: []
reached the end
failed checks: []
reached the end
failed checks: []
reached the end
failed checks: []
failed checks: []
