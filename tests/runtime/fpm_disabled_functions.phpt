--TEST--
php-fpm: automatic mode runs in a pool that disables, and so frees, functions which were wrapped as PHP started
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), fpm_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/fpm.inc';

$pool = 'php_admin_value[disable_functions] = strpbrk,substr_replace,tmpfile';
$server = new FpmServer(php_options(['gcignore.auto' => 1]), $pool);
foreach ([1, 2] as $request) {
    echo $server->request(__DIR__ . '/../support/automatic_request.inc', '');
}
?>
--EXPECT--
failed checks: []
failed checks: []
