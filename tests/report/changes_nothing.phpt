--TEST--
A program behaves the same with the report on, in automatic mode too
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
    class Mortal { public $self; function __destruct() { $GLOBALS["destructed"]++; } }
    $destructed = 0;
    $world = Game\populated();
    gc_enable();
    for ($count = 0; $count < 12_000; $count++) {
        $mortal = new Mortal();
        $mortal->self = [$mortal, $world];
    }
    gc_collect_cycles();
    echo $destructed, " destructed", ini_get("gcignore.auto") ? "" : " in " . gc_status()["runs"] . " runs", "\n";
';
foreach ([0, 1] as $auto) {
    $off = report_of($code, ['gcignore.report' => '', 'gcignore.auto' => $auto]);
    $on = report_of($code, ['gcignore.report' => "report$auto", 'gcignore.auto' => $auto]);
    echo $on === $off ? $on : "$off became $on";
    show('reports', count_reports(file_get_contents("report$auto")));
}
?>
--EXPECTF--
11999 destructed in %d runs
reports: 1
11999 destructed
reports: 1
