--TEST--
The setting as people type it
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$values = ['STDERR', '" stderr "', 'php://stderr', '1', 'On', '"true"', '', '0', 'off', '"None"'];
foreach (has_php_allocator() ? $values : ['STDERR', 'off'] as $value) {
    $expected = array_search($value, $values, true) < 6 ? 1 : 0;
    if (count_reports(report_of('', ['gcignore.report' => $value])) !== $expected) {
        echo "$value does not give $expected\n";
    }
}
show('files', glob('*'));
?>
--EXPECT--
files: ["app.php"]
