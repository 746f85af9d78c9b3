--TEST--
Automatic mode engages, and loops compute the right values, under every kind of JIT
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

foreach (['tracing', 'function', '1255', '1154', '1252', '1251', '1054', '1235', '1215', '1105', '1101'] as $mode) {
    echo "$mode: ", run_with_jit($mode, __DIR__ . '/../support/under_jit.inc');
}
?>
--EXPECT--
tracing: engaged, 0 wrong
function: engaged, 0 wrong
1255: engaged, 0 wrong
1154: engaged, 0 wrong
1252: engaged, 0 wrong
1251: engaged, 0 wrong
1054: engaged, 0 wrong
1235: engaged, 0 wrong
1215: engaged, 0 wrong
1105: engaged, 0 wrong
1101: engaged, 0 wrong
