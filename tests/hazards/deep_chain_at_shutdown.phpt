--TEST--
A long chain of ignored objects that is alive at exit does not exhaust the stack
--SKIPIF--
<?php
if (PHP_DEBUG || getenv('USE_ZEND_ALLOC') === '0') {
    die('skip without fast shutdown stock PHP overflows the stack too');
}
?>
--INI--
memory_limit=256M
--FILE--
<?php

require __DIR__ . '/../support/holders.inc';

final class Registry
{
    public static $nodes;
    public static $failures;
}

for ($length = 0; $length < 400000; $length++) {
    Registry::$nodes = ignored(having(new Node(), Registry::$nodes));
}
register_shutdown_function(function () {
    for ($length = 0; $length < 200000; $length++) {
        Registry::$failures = ignored(having(new FailureNode(), Registry::$failures));
    }
    echo "shutdown function ends\n";
});
?>
--EXPECT--
shutdown function ends
