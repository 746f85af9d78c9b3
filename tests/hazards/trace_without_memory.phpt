--TEST--
When the system refuses a trace its memory, hidden objects are collected only if none of the unmarked is fragile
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

const KILOBYTES = '600000';

foreach (['whole', 'in slices'] as $way) {
    echo $way, "\n", run_program([
        'sh', '-c', 'ulimit -v ' . KILOBYTES . ' && exec "$@"', 'sh',
        PHP_BINARY, ...php_options(['memory_limit' => '1G', 'gcignore.full_interval' => '0.000001']),
        __DIR__ . '/../support/trace_without_memory.inc', KILOBYTES, $way,
    ]);
}
?>
--EXPECT--
whole
freed, with nothing fragile: true
freed, amid a change of a heap: false
freed later: true
in slices
freed, with nothing fragile: true
freed, amid a change of a heap: false
freed later: true
