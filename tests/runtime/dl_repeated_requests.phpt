--TEST--
A module that dl() loads works, and leaves no hook behind for the next request
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
if (PHP_ZTS) {
    die('skip a thread-safe php-cgi has no dl()');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$options = php_options(['enable_dl' => 1, 'extension_dir' => dirname(module_path())], loadModule: false);
echo run_requests(3, __DIR__ . '/../support/request.inc', $options);
?>
--EXPECT--
failed checks: []
reached the end
failed checks: []
reached the end
failed checks: []
reached the end
