--TEST--
Both settings take syslog as such, and send a message for each line
--SKIPIF--
<?php
require __DIR__ . '/../support/syslog.inc';
skip_without(module_path());
skip_under_valgrind('it would check the compiler too');
enter_scratch_directory();
if (!preload_syslog_mock()) {
    die('skip cannot preload a mock of syslog()');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';
require __DIR__ . '/../support/syslog.inc';

enter_scratch_directory();
preload_syslog_mock() or exit('The mock is not loaded.');
echo run_logging('GcIgnore\collect_full();', 'syslog');
$report = report_of('', ['gcignore.report' => 'syslog']);
echo implode("\n", preg_grep('/^<6>(gcignore report|Verdict)/', explode("\n", $report))), "\n";
show('other lines', preg_grep('/^<6>/', explode("\n", $report, -1), PREG_GREP_INVERT));
show('files', glob('*'));
?>
--EXPECTF--
<6>{"time":"%s","pid":%d,"thread":%d,"event":"full",%s}
<6>gcignore report for %Sapp.php
<6>Verdict: %s
other lines: []
files: ["app.php","mock.so"]
