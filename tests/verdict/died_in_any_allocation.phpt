--TEST--
The heap is read safely whichever allocation has failed
--SKIPIF--
<?php
require __DIR__ . '/../support/process.inc';
skip_without(module_path());
if (memory_get_usage() === 0) {
    die("skip this allocator has no memory_limit");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/verdict.inc';

enter_scratch_directory();
$makers = [
    'new ArrayObject(range(1, 50))', 'new SplObjectStorage()', 'new SplFixedArray(50)',
    'function () use ($node) { static $rows = []; }', '(function () use ($node) { yield; })()',
    'new Exception()', 'unserialize($text)', 'json_decode($json)', 'array_fill(0, 50, $node)', 'new WeakMap()',
    'get_object_vars($node)', '$storage[$node] = 1', '(fn ($a) => compact("a"))(1)', 'eval("return new class {};")',
];
// Stock PHP 8.1.13 crashes as it frees one of these that is half made.
if (PHP_VERSION_ID >= 80200) {
    array_push($makers, 'clone $model', 'new SplMinHeap()', 'new ArrayIterator([$node])');
}
foreach ($makers as $maker) {
    $report = report_of('
        $model = new ArrayObject([new stdClass(), new SplQueue(), new DateTime()]);
        [$text, $json] = [serialize($model), json_encode([[$model], [$model]])];
        $storage = new SplObjectStorage();
        gc_disable();
        while (true) {
            $node = new stdClass();
            $node->self = $node;
            $node->value = ' . $maker . ';
        }
    ', ['memory_limit' => '4M']);
    if (preg_match('/^Verdict: The program died at memory_limit, .*\nexit status 255\n$/ms', $report) !== 1) {
        $failures[$maker] = $report;
    }
}
show('failures', $failures ?? []);
?>
--EXPECT--
failures: []
