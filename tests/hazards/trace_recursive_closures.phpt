--TEST--
A worker that rebinds references which dead recursive closures share survives a full collection at each full buffer
--INI--
gcignore.auto=1
gcignore.auto_stress=1
gcignore.full_interval=0.000001
gcignore.pause_ms=0
--FILE--
<?php

require __DIR__ . '/../support/rounds.inc';

function handle(Node $application, array &$cache): int
{
    $queue = [$application];
    $retry = function () use (&$retry, &$queue) {
        array_pop($queue) and $retry();
    };
    unset($retry);
    $queue = &$cache['queue'];
    return ++$queue;
}

$application = live_heap(100);
$cache = ['queue' => 0];
// The loop calls no built-in function, so the traces too come at overflows.
for ($handled = 0; $handled < 5000; $last = handle($application, $cache), $handled++) {
    make_garbage($handled % 7 % 2);
}
show('all handled', $last === $handled);
show('full collections ran', full_runs() > 0);
?>
--EXPECT--
all handled: true
full collections ran: true
