--TEST--
Automatic mode engages beside an observer of every call, also under the JITs
--EXTENSIONS--
standins
opcache
--SKIPIF--
<?php

require __DIR__ . '/../support/jit.inc';

skip_without_jit();
?>
--FILE--
<?php

require __DIR__ . '/../support/jit.inc';

putenv('STANDINS_OBSERVE=1');
$program = 'require $argv[1]; echo StandIn\observed_calls() > 0 ? "" : "nothing was observed\n";';
$arguments = ['-d', 'extension=' . dirname(module_path()) . '/standins.so', '-r', $program];
foreach (['disable', 'tracing', 'function'] as $mode) {
    echo "$mode: ", run_with_jit($mode, ...[...$arguments, __DIR__ . '/../support/under_jit.inc']);
}
?>
--EXPECT--
disable: engaged, 0 wrong
tracing: engaged, 0 wrong
function: engaged, 0 wrong
