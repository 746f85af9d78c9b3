--TEST--
Each touch of gcignore.trigger brings one report, and a snapshot if gcignore.snapshot is set
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$program = '
    function pass_a_second() {
        ini_set("gcignore.test_clock", (string) ((int) ini_get("gcignore.test_clock") + 1));
        for ($call = 0; $call < 10; $call++) { usleep(0); }
    }
    pass_a_second();
    echo "untouched\n";
    touch("ask");
    chdir("/");
    pass_a_second();
    pass_a_second();
    echo "touched\n";
    unlink(__DIR__ . "/ask");
    pass_a_second();
    echo "removed\n";
    touch(__DIR__ . "/ask");
    pass_a_second();
';
$run = function (array $settings) use ($program) {
    $settings += ['gcignore.trigger' => 'ask', 'gcignore.test_clock' => 0, 'gcignore.report' => 0];
    preg_match_all(
        '/^(?:\w*touched|removed|gcignore report|Snapshot.*|Cannot write.*|Warning.*|exit status.*)/m',
        report_of($program, $settings),
        $lines,
    );
    echo implode("\n", $lines[0]), "\n\n";
};
$run([]);
// The file is there from the start now.
$run(['gcignore.auto' => 1, 'gcignore.report' => 'report', 'gcignore.snapshot' => 'heap.%p']);
show('reports, with that at the end', count_reports(file_get_contents('report')));
[$snapshot] = glob('heap.[0-9]*');
show('named in them', substr_count(file_get_contents('report'), "$snapshot\n"));
show('a snapshot', json_decode(file_get_contents($snapshot), true)['snapshot']['node_count'] > 0);
$run(['gcignore.snapshot' => 'missing/heap']);
$run(['gcignore.trigger' => 'stderr']);
?>
--EXPECTF--
untouched
gcignore report
touched
removed
gcignore report

untouched
touched
removed

reports, with that at the end: 3
named in them: 2
a snapshot: true
untouched
gcignore report
Cannot write a snapshot to "%sheap": No such file or directory
touched
removed
gcignore report
Cannot write a snapshot to "%sheap": No such file or directory

Warning: gcignore.trigger must be the path of a file, not "stderr" in Unknown on line 0
untouched
touched
removed
