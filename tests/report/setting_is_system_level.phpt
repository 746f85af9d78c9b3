--TEST--
A script can neither start the report nor send it elsewhere
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$code = 'var_dump(ini_set("gcignore.report", "elsewhere"), ini_get_all()["gcignore.report"]["access"] === INI_SYSTEM);';
echo report_of($code, ['gcignore.report' => '']);
echo report_of($code, ['gcignore.report' => 'chosen']);
show('files', glob('*'));
?>
--EXPECT--
bool(false)
bool(true)
bool(false)
bool(true)
files: ["app.php","chosen"]
