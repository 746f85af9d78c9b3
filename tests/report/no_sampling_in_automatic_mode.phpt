--TEST--
In automatic mode the heap is read only by report() and at exit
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
    gc_enable();
    for ($count = 0; $count < 50_000; $count++) {
        $cycle = new stdClass();
        $cycle->self = $cycle;
    }
    Game\tick($world);
    GcIgnore\collect_full();
';
foreach ([0, 1] as $automatic) {
    $report = report_of($code, ['gcignore.auto' => $automatic]);
    show("auto=$automatic: reports, with samples", [count_reports($report), substr_count($report, 'Sampling took')]);
}
?>
--EXPECT--
auto=0: reports, with samples: [1,1]
auto=1: reports, with samples: [1,0]
