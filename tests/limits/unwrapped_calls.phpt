--TEST--
Garbage is collected in time in code that calls only the built-ins which can lose their wrappers
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without_allocator_clock();
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

const UNWRAP = 'for ($count = 0; $count < 30_000; $count++) { getmypid(); }';

// Each turn has a root that goes again.
const SPIN = '
    for ($turns = 0; $turns < 200_000_000 && $left > 0; $turns++) {
        $passing = new Node();
        $other = $passing;
        $other = $passing = abs($turns);
    }
    echo "$left left";
';

$programs = [
    'one call takes many chunks, and the next passes the limit' => [['memory_limit' => '32M'], '
        $seed = array_fill(0, 5000, str_repeat("x", 4000));
        gc_disable();' . UNWRAP . '
        cycle(having(new Node(), str_replace("x", "y", $seed, $replaced)));
        $kept = str_repeat("z", 17 << 20);
        echo "survives";
    '],
    'a call that keeps its wrapper earns no overdraft by itself' => [['memory_limit' => '32M'], '
        $json = "[" . str_repeat("[1],", 230_000) . "1]";
        register_shutdown_function(fn () => print(memory_get_peak_usage(true) <= 36 << 20 ? "in time\n" : "late\n"));
        error_reporting(0);' . UNWRAP . '
        json_decode($json);
    '],
    'the interval passes' => [['gcignore.full_interval' => 0.05], '
        $left = 1;
        frozen(cycle(new OnDestruct(function () use (&$left) { $left--; })));' . SPIN],
    'a dead cycle has owned an ignored object' => [['gcignore.pause_ms' => 0.001], '
        class Counted { function __destruct() { $GLOBALS["left"]--; } }
        for ($left = 0, $holder = new Node(); $left < 40; $left++) {
            $holder->data[] = new Counted();
        }
        gc_ignore($holder);
        $owner = cycle(having(new Node(), $holder));
        gc_collect_cycles();' . UNWRAP . '
        for ($owner = $holder = null, $count = 0; $left === 40 && $count < 100_000; $count++) {
            cycle();
        }' . SPIN],
];
foreach ($programs as $name => [$settings, $code]) {
    show($name, run_code($code, $settings + ['gcignore.auto' => 1]));
}
?>
--EXPECT--
one call takes many chunks, and the next passes the limit: survives
a call that keeps its wrapper earns no overdraft by itself: in time
exit status 255

the interval passes: 0 left
a dead cycle has owned an ignored object: 0 left
