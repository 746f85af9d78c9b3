--TEST--
A death at memory_limit amid dead cycles gets automatic mode, which prevents it
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without(module_path());
skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

enter_scratch_directory();
$limit = ['memory_limit' => '16M'];
$code = POSTS . 'for ($count = 0; $count < 4000; $count++) { drop_post(); } echo "finished\n";';
echo verdict_of($code, $limit);
echo verdict_of("gc_collect_cycles(); $code", $limit);
echo report_of($code, $limit + ['gcignore.auto' => 1, 'gcignore.report' => '']);
echo verdict_of(POSTS . '$kept = new ArrayObject(); while (true) { $kept[] = str_repeat("x", 10_000); }', $limit);
?>
--EXPECTF--
Verdict: The program died at memory_limit, and %f MiB of the %f MiB in use is garbage. The cycles are made by Post, Author. No collection ever ran.
    Try:   gcignore.auto=1
    Saves: up to %d% of the run's memory, so that it can go on
    Where: in php.ini, or after -d on the command line
Verdict: The program died at memory_limit, %s Collections came too late: the last ended %f %Ss before.
    Try:   gcignore.auto=1
    Saves: %s
    Where: %s
finished
Verdict: The program died at memory_limit, and only 0.0 KiB of the %r1[456]\.\d%r MiB in use is garbage. The rest is alive, so no collector can help. $kept holds %f MiB (%d%).
    Try:   holding less in $kept, or a higher memory_limit
    Saves: up to %f MiB
    Where: %s
