--TEST--
Anonymous classes and control characters print safely
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (PHP_OS_FAMILY === 'Windows') {
    die('skip needs control characters in a file name');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
$script = program('
    $make = fn () => new class () { public array $entities = []; };
    Game\play($world = Game\populated($make()));
    gc_ignore(Game\populated($make()));
', "a\e[2J\npp.php");
$report = run_program([PHP_BINARY, ...php_options(['gcignore.report' => 'stderr']), $script]);
show('control characters', preg_match('/[^\n -~]/', str_replace(getcwd(), '', $report)));
echo implode("\n", preg_grep('/pp\.php/', explode("\n", $report))), "\n";

// U+009B starts an escape sequence, and PHP takes it for a letter.
$report = report_of("class A\u{9B} { public array \$entities = []; } Game\play(Game\populated(new A\u{9B}()));");
show('printed raw', str_contains($report, "\u{9B}"));
show('printed escaped', str_contains($report, 'A\xC2\x9B'));
?>
--EXPECTF--
control characters: 0
gcignore report for %Sa\x1B[2J\x0App.php
Process %d, thread %d: a\x1B[2J\x0App.php
%s  class@anonymous(%sa\x1B[2J\x0App.php:3) (in cycles)%A
    Call gc_ignore() on each class@anonymous(%sa\x1B[2J\x0App.php:3).
%A
printed raw: false
printed escaped: true
