--TEST--
An unwritable path gives one warning, which no error handler turns into a failure
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (!file_exists('/dev/full')) {
    die('skip needs /dev/full');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$code = 'set_error_handler(fn () => throw new Exception()); Game\tick(Game\populated()); echo "finished\n";';
foreach (['missing/report', '.', '/dev/full'] as $path) {
    echo trim(report_of($code, ['gcignore.report' => $path])), "\n";
}
?>
--EXPECT--
Warning: gcignore.report: cannot write to "missing/report": No such file or directory in Unknown on line 0
finished
Warning: gcignore.report: cannot write to ".": Is a directory in Unknown on line 0
finished
finished

Warning: gcignore.report: cannot write to "/dev/full": No space left on device in Unknown on line 0
