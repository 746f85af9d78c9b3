--TEST--
Partial applications, and closures that only the engine's caches hold, can be hidden
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80600) {
    die("skip before 8.6 there are neither");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

function cached(): array
{
    return [static fn () => 'lambda', strtoupper(...)];
}

$probes = array_map(fn (Closure $closure) => new Probe(frozen($closure)), cached());
show('leaks', by_class('leaks'));
settle(GcIgnore\collect_full(...));
show('cached', [$probes[0]->alive(), $probes[1]->alive(), state_of(...cached()), cached()[0](), cached()[1]('a')]);

// phpcs:disable PSR12.Operators.OperatorSpacing -- it takes a placeholder for a ternary.
$partials = [
    'positional' => fn (object $value) => having($value, ?),
    'named' => fn (object $value) => having(value: ?, holder: $value),
    'variadic' => fn (object $value) => having($value, ...),
];
foreach ($partials as $name => $apply) {
    $live = ignored($apply(frozen(cycle(new Specimen()))));
    $dead = dead_cycle_through($apply, ignored(...));
    settle();
    $waits = $dead->alive();
    settle(GcIgnore\collect_full(...));
    show($name, [$waits, $dead->alive(), $live(7)->next]);
}
?>
--EXPECT--
leaks: []
cached: [true,true,"frozen frozen","lambda","A"]
positional: [true,false,7]
named: [true,false,7]
variadic: [true,false,7]
