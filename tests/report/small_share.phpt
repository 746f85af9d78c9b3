--TEST--
If the collector has a small share, or none, the report says that gcignore will not help
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
skip_under_valgrind('translating the collector takes more than a small share');
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
echo report_of('');
echo section('Verdict', report_of('
    $node = new stdClass();
    $node->self = $node;
    unset($node);
    gc_collect_cycles();
    do {
        usleep(20_000);
    } while (Game\collector_share() > 0.005);
'));
?>
--EXPECTF--
gcignore report for %Sapp.php
Process %d, thread %d: app.php

Collector: 0.0% of %f %Ss; collections: 0; longest pause: 0.0 us; freed: 0

Hidden garbage at exit: none

Verdict: The collector's share is small, so gcignore will not help.
    Try:   nothing

Verdict: The collector's share is small, so gcignore will not help.
    Try:   nothing
