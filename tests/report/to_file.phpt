--TEST--
A file gets each report appended, where its path led at the start
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$settings = ['gcignore.report' => 'gc report.txt'];
show('printed', report_of('echo "only this";', $settings));
show('printed', report_of('chdir(".."); echo "only this";', $settings));
show('reports', count_reports(file_get_contents('gc report.txt')));
show('in the other directory', file_exists('../gc report.txt'));

report_of('fclose(STDOUT); fclose(STDERR);', ['gcignore.report' => getcwd() . '/absolute.txt']);
show('reports', count_reports(file_get_contents('absolute.txt')));
?>
--EXPECT--
printed: only this
printed: only this
reports: 2
in the other directory: false
reports: 1
