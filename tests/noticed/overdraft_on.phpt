--TEST--
gcignore.overdraft=On is refused with the cause
--SKIPIF--
<?php

require __DIR__ . '/../support/process.inc';

skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$options = php_options(['gcignore.overdraft' => 'On']);
echo run_program([PHP_BINARY, ...$options, '-r', 'echo ini_get("gcignore.overdraft");']);
?>
--EXPECTF--
%AWarning: gcignore.overdraft is a percentage and not a switch%s in Unknown on line 0
100
