--TEST--
Automatic mode runs in a module that dl() loads, and leaves neither blanks nor allocator hook to the next request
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

$settings = ['enable_dl' => 1, 'extension_dir' => dirname(module_path()), 'gcignore.auto' => 1];
echo run_requests(3, __DIR__ . '/../support/automatic_request.inc', php_options($settings, loadModule: false));
?>
--EXPECT--
failed checks: []
failed checks: []
failed checks: []
