--TEST--
Beside Swoole, garbage is collected by its bytes, and no interrupt is raised even at memory_limit
--EXTENSIONS--
standins
--SKIPIF--
<?php

require __DIR__ . '/../support/limits.inc';

skip_without(module_path());
skip_without_allocator_clock();
?>
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$program = <<<'PHP'
    function document(int $bytes): void
    {
        $document = new stdClass();
        $document->self = $document;
        $document->body = str_repeat('x', $bytes);
    }
    $serve = function () {
        for ($turn = 0; $turn < 2000; $turn++) {
            document(100_000);
        }
    };
    $serve();
    StandIn\spawn($serve);
    echo 'peak under half of the limit: ', json_encode(memory_get_peak_usage(true) < 64 << 20), "\n";
    document(70 << 20);
    document(70 << 20);
    echo 'interrupts: ', StandIn\interrupts()['foreign'];
    PHP;
putenv('STANDINS_NAME=swoole');
$options = php_options(['memory_limit' => '128M', 'gcignore.auto' => 1]);
array_push($options, '-d', 'extension=' . dirname(module_path()) . '/standins.so');
echo run_program([PHP_BINARY, ...$options, '-r', $program]);
?>
--EXPECT--
peak under half of the limit: true
interrupts: 0
