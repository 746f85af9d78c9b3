--TEST--
gcignore.overdraft bounds what one allocation may overdraw, and 0 or no automatic mode allows nothing
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without_allocator_clock();
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

// With the garbage the script needs 26 MB, and without it 14. Debian's PHP has a margin of its own, but ends the
// script at the next safe point.
$code = '$garbage = str_repeat("x", 12 << 20); bury_frozen($garbage); unset($garbage);'
    . '$kept = str_repeat("y", 12 << 20); touch_value(1); echo "survives";';
$cases = [
    'default' => [[], ''],
    '75%' => [['gcignore.overdraft' => '75%'], ''],
    '25' => [['gcignore.overdraft' => '25'], ''],
    '0' => [['gcignore.overdraft' => '0'], ''],
    'off' => [['gcignore.overdraft' => 'off'], ''],
    'raised by the script' => [['gcignore.overdraft' => '0'], 'ini_set("gcignore.overdraft", "100");'],
    'automatic mode off' => [['gcignore.auto' => 0], ''],
    'switched off' => [[], 'ini_set("gcignore.auto", "0");'],
    'switched on' => [['gcignore.auto' => 0], 'ini_set("gcignore.auto", "1");'],
];
foreach ($cases as $name => [$settings, $first]) {
    $output = run_code("gc_disable(); $first $code", $settings + ['gcignore.auto' => 1, 'memory_limit' => '16M']);
    show($name, str_starts_with($output, "\nFatal error: Allowed memory size of 16777216 bytes") ? 'dies' : $output);
}
?>
--EXPECT--
default: survives
75%: survives
25: dies
0: dies
off: dies
raised by the script: dies
automatic mode off: dies
switched off: dies
switched on: survives
