--TEST--
In automatic mode, loops compute the right values under every kind of JIT
--EXTENSIONS--
opcache
--SKIPIF--
<?php

require __DIR__ . '/../support/jit.inc';

skip_without_jit();
?>
--FILE--
<?php

require __DIR__ . '/../support/jit.inc';

foreach (['tracing', 'on', '1255', '1154', '1252', '1251', '1054', '54', 'function', '1235', '1105'] as $mode) {
    echo "$mode: ", run_with_jit($mode, __DIR__ . '/../support/counting_loops.inc'), "\n";
}

echo run_with_jit('tracing', '-r', 'echo GcIgnore\status()["state"];'), "\n";
?>
--EXPECT--
tracing: right
on: right
1255: right
1154: right
1252: right
1251: right
1054: right
54: right
function: right
1235: right
1105: right
watching
