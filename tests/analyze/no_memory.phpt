--TEST--
When the system refuses memory, analyze() throws and the process goes on
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path(), '/proc/self/status');
if (getenv('USE_ZEND_ALLOC') === '0') {
    die('skip a memory checker needs the address space');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

const KILOBYTES = '250000';

echo run_program([
    'sh', '-c', 'ulimit -v ' . KILOBYTES . ' && exec "$@"', 'sh',
    PHP_BINARY, ...php_options(['memory_limit' => '1G']), __DIR__ . '/../support/no_memory.inc', KILOBYTES,
]);
?>
--EXPECT--
errors: {"Error":"Cannot analyze the heap: out of memory"}
then: true
memory_limit: 1G
