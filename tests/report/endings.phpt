--TEST--
The plan is printed after exit(), an exception, a fatal error, and one inside a collection
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$fatal = 'eval("namespace Game; class World {}");';
$endings = [
    'exit' => 'exit(3);',
    'exception' => 'throw new Exception();',
    'fatal error' => $fatal,
    'in a collection' => "class Bomb { public \$self; function __destruct() { $fatal } }
        \$bomb = new Bomb(); \$bomb->self = \$bomb; unset(\$bomb); gc_collect_cycles();",
];
foreach ($endings as $name => $ending) {
    $report = report_of("Game\play(\$world = Game\populated()); $ending");
    preg_match('/exit status \d+/', $report, $status);
    show($name, [count_reports($report), str_contains($report, '\Game\World::class'), ...$status]);
}
?>
--EXPECT--
exit: [1,true,"exit status 3"]
exception: [1,true,"exit status 255"]
fatal error: [1,true,"exit status 255"]
in a collection: [1,true,"exit status 255"]
