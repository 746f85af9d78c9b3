--TEST--
The holders are named though the failed allocation has left a container or a frame half changed
--DESCRIPTION--
The tracked allocator checks the limit at each allocation, so that the smallest can fail. PHP itself may crash
after such an error, as it frees what is half made; the line must be in the log by then.
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
getenv('USE_ZEND_ALLOC') !== '0' or die('skip too slow under a memory checker');
?>
--FILE--
<?php

require __DIR__ . '/../support/report.inc';

enter_scratch_directory();
array_map('putenv', ['USE_ZEND_ALLOC=0', 'USE_TRACKED_ALLOC=1', 'MALLOC_PERTURB_=165']);
$script = program('
    class Item { public $held, $parsed; }
    function names($item) { return compact("item"); }
    [$storage, $queue] = [new SplObjectStorage(), new SplQueue()];
    $storage[new Item()] = str_repeat("x", 2_500_000);
    ini_set("memory_limit", (string) (memory_get_usage() + $argv[1]));
    while (true) {
        $storage[$item = new Item()] = 1;
        $queue[] = $item->held = [names($item), new ArrayObject([$item]), fn () => $item];
        parse_str("rows[a][b]=1&rows[c]=2", $item->parsed);
    }
');
$options = php_options(['gcignore.auto' => 1, 'log_errors' => 1, 'display_errors' => 0]);
for ($room = 20_000; $room < 23_400; $room += 16) {
    $output = run_program([PHP_BINARY, ...$options, $script, $room]);
    if (preg_match('/^gcignore: memory_limit reached with [^:]*: \$storage.*\n.*Allowed memory size/', $output) !== 1) {
        $failures[$room] = $output;
    }
}
show('failures', $failures ?? []);
?>
--EXPECT--
failures: []
