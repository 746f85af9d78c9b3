--TEST--
With %p, a child of fork() writes files of its own
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (!str_contains(run_program([PHP_BINARY, '-n', '-m']), 'pcntl')) {
    die('skip needs pcntl built in');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/log.inc';

enter_scratch_directory();
$pids = run_logging('
    GcIgnore\collect_full();
    if (pcntl_fork() === 0) {
        GcIgnore\collect_full();
        exit(getmypid() . " ");
    }
    pcntl_wait($status);
    echo getmypid();
', 'log-%p', ['gcignore.report' => 'report-%p']);
foreach (explode(' ', $pids) as $pid) {
    show('own lines', array_column(events_in(file_get_contents("log-$pid")), 'pid') === [(int) $pid]);
    show('own reports', substr_count(file_get_contents("report-$pid"), "Process $pid,"));
}
?>
--EXPECT--
own lines: true
own reports: 1
own lines: true
own reports: 1
