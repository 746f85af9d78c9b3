--TEST--
A holder's bytes are what PHP frees without it, and the memory adds up
--SKIPIF--
<?php
require __DIR__ . '/../support/common.inc';
has_php_allocator() && !PHP_DEBUG or die("skip needs PHP's allocator, without a debug build's headers");
?>
--FILE--
<?php

require __DIR__ . '/../support/held.inc';

$shared = pages(50);
$makers = [
    'rows' => fn ($n) => json_decode("{\"id\": $n, \"name\": \"user $n\", \"tags\": [\"a$n\"]}", true),
    'objects' => fn ($n) => (object) ["key$n" => new Box()],
    'long blocks' => fn ($n) => sprintf('%d.', $n),
    'closures' => fn ($n) => function () use ($n) {
    },
    'with what others hold' => fn ($n) => [$shared, $shared[$n % 50], "$n."],
    'cycles' => function () {
        $box = new Box();
        return $box->left = $box;
    },
];
foreach ($makers as $name => $make) {
    Box::$first = array_map($make, range(1, 5000));
    $bytes = array_column(GcIgnore\analyze()['holders'], 'bytes', 'path')['Box::$first'];
    $before = memory_get_usage();
    Box::$first = null;
    gc_collect_cycles();
    $freed = $before - memory_get_usage();
    show($name, abs($bytes - $freed) < $freed / 100 ?: "$bytes, not $freed");
}

function growth(Closure $change): array
{
    $before = GcIgnore\analyze()['memory'];
    $change();
    $after = GcIgnore\analyze()['memory'];
    unset($after['native']);
    return array_values(array_filter(array_keys($after), fn ($key) => $after[$key] > $before[$key] + 3_000_000));
}

show('kept', growth(fn () => Box::$first = pages(1000)));
show('dropped in a cycle', growth(function () {
    $box = new Box();
    [$box->left, $box->right] = [$box, pages(1000)];
}));
show('compiled', growth(function () {
    for ($count = 0; $count < 5000; $count++) {
        eval("function made$count(\$a) { return [\$a . 'x$count', \$a * 2, \$a - 1]; }");
    }
}));
show('a peak', growth(fn () => count(array_map(fn ($n) => "row $n", range(1, 400_000)))));

[$memory, $inUse, $reserved] = [GcIgnore\analyze()['memory'], memory_get_usage(), memory_get_usage(true)];
$parts = $memory['live'] + $memory['garbage'] + $memory['code'] + $memory['other'];
show('sums', [abs($parts - $inUse) < $inUse / 50, abs($parts + $memory['unused'] - $reserved) < $reserved / 50]);
show('other is small', $memory['other'] < $inUse / 20);
?>
--EXPECT--
rows: true
objects: true
long blocks: true
closures: true
with what others hold: true
cycles: true
kept: ["live"]
dropped in a cycle: ["garbage"]
compiled: ["code"]
a peak: ["unused"]
sums: [true,true]
other is small: true
