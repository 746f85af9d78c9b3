--TEST--
A script that keeps more than memory_limit dies with PHP's own text, wherever it runs
--SKIPIF--
<?php
require __DIR__ . '/../support/limits.inc';
skip_without_allocator_clock();
skip_without(module_path());
?>
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

$programs = [
    'a loop' => 'leak();',
    'collector disabled' => 'gc_disable(); leak();',
    'one string within the overdraft' => '$kept = str_repeat("x", 20 << 20); touch_value(1); echo "survived";',
    'ignored cycles' => 'for (;;) { ignored(cycle(having(new Node(), filling(0.1)))); }',
    'a callback' => 'array_map(fn () => leak(), [1]);',
    'a fiber' => '(new Fiber(leak(...)))->start();',
    'a destructor' => 'new OnDestruct(fn () => leak());',
    'a destructor in a collection' => 'cycle(new OnDestruct(fn () => leak())); gc_collect_cycles();',
    'a destructor in the last resort' => 'gc_disable(); cycle(new OnDestruct(fn () => leak())); leak();',
    'a destructor at the end' => '$kept = new OnDestruct(fn () => leak());',
    'a shutdown function' => 'register_shutdown_function(leak(...));',
];
foreach ($programs as $name => $code) {
    $output = run_code($code, ['gcignore.auto' => 1, 'memory_limit' => '16M']);
    $usual = '/^\nFatal error: Allowed memory size of 16777216 bytes exhausted \(tried to allocate \d+ bytes\) in .+\n'
        . '(Stack trace:\n(#.+\n)+)?exit status 255\n$/';
    show($name, preg_match($usual, $output) ? 'dies' : $output);
}
?>
--EXPECT--
a loop: dies
collector disabled: dies
one string within the overdraft: dies
ignored cycles: dies
a callback: dies
a fiber: dies
a destructor: dies
a destructor in a collection: dies
a destructor in the last resort: dies
a destructor at the end: dies
a shutdown function: dies
