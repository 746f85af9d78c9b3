--TEST--
php-cgi -T: a fatal error does not spoil the reports of later requests
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), cgi_binary());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$script = program('
    Game\play($world = Game\populated());
    gc_ignore(Game\populated());
    if (!file_exists("failed")) {
        touch("failed");
        throw new Exception();
    }
');
run_requests(2, $script, php_options(['gcignore.report' => 'report']));
foreach (array_slice(explode('gcignore report for', file_get_contents('report')), 1) as $report) {
    show(strtok(section('Hidden garbage', $report), "\n"), str_contains($report, 'freeze(') ? 'a plan' : 'no plan');
}
?>
--EXPECT--
Hidden garbage at exit: not checked, after an error or in a collection: a plan
Hidden garbage at exit, which GcIgnore\collect_full() would free: a plan
