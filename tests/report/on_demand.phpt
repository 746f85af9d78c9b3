--TEST--
report() gives the report now, with or without the setting, in one pause that changes nothing
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$code = '
    $world = Game\populated();
    $cycle = new stdClass();
    $cycle->self = $cycle;
    unset($cycle);
    $before = [gc_status()["runs"], GcIgnore\status()["pauses"]["+Inf"]];
    echo GcIgnore\report();
    echo "collections and pauses since: ", gc_status()["runs"] - $before[0], " ";
    echo GcIgnore\status()["pauses"]["+Inf"] - $before[1], "\nstill to be freed: ", gc_collect_cycles(), "\n";
';
echo report_of($code, ['gcignore.report' => '']);
show('with the setting', count_reports(report_of($code)));

$inside = report_of('
    class Reporter { public $self; function __destruct() { echo GcIgnore\report(); } }
    $reporter = new Reporter();
    $reporter->self = $reporter;
    unset($reporter);
    gc_collect_cycles();
', ['gcignore.report' => '']);
echo section('Hidden garbage', $inside);
?>
--EXPECTF--
gcignore report for %Sapp.php
Process %d, thread %d: app.php

Collector: 0.0% of %f %Ss; collections: 0; longest pause: 0.0 us; freed: 0

Plan, sampled now, when a collection would make %s visits
%a
Hidden garbage now: none

Verdict: The collector is off, and only %f KiB of the %f %s in use is garbage, so gcignore will%wnot%whelp.
    Try:   nothing
collections and pauses since: 0 1
still to be freed: 1
with the setting: 2
Hidden garbage now: not checked, after an error or in a collection
