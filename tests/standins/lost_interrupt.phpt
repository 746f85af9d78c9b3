--TEST--
Another extension's interrupt is served, also beside a signal handler
--EXTENSIONS--
standins
--FILE--
<?php

require __DIR__ . '/../support/process.inc';

$program = <<<'PHP'
    function_exists('pcntl_signal') && pcntl_signal(SIGPIPE, SIG_IGN);
    for ($turn = 0; $turn < 5; $turn++) {
        StandIn\sleep_until_alarm(20);
        $buffer = str_repeat('x', 3 << 20);
    }
    echo json_encode(StandIn\interrupts()), "\n";
    PHP;
$modules = ['gcignore' => module_path(), 'stand-in' => dirname(module_path()) . '/standins.so'];
foreach ([$modules, array_reverse($modules)] as $order) {
    $options = php_options(['gcignore.auto' => 1, 'extension' => reset($order)]);
    echo key($order), ' first: ';
    echo run_program([PHP_BINARY, ...$options, '-d', 'extension=' . end($order), '-r', $program]);
}
?>
--EXPECT--
gcignore first: {"alarms":5,"foreign":0}
stand-in first: {"alarms":5,"foreign":0}
