--TEST--
A WeakMap's value is alive only while the map and the key both are
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80300) {
    die("skip before 8.3 the map alone keeps its values");
}
?>
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

function show_leaks(string $label): void
{
    // From 8.6 the engine keeps this closure for the rest of the request, so it must be in both counts.
    $collect = GcIgnore\collect_full(...);
    settle();
    $leaks = by_class('leaks');
    $before = array_sum(by_class('classes'));
    settle($collect);
    $freed = $before - array_sum(by_class('classes'));
    show($label, [$leaks, $freed]);
}

$map = new WeakMap();
$key = new Node();
$map[$key] = ignored(cycle(new Specimen()));
show_leaks('map and key alive');
unset($key);
show_leaks('key dropped');

$map[ignored(cycle())] = new Specimen();
show_leaks('key leaked');

$key = new Node();
ignored(cycle(having(new Node(), after(new WeakMap(), 'offsetSet', $key, new Specimen()))));
show_leaks('map leaked');

$map[$key] = having(new Specimen(), $key);
gc_ignore($map[$key]);
unset($key);
show_leaks('an ignored value holds its key');
?>
--EXPECT--
map and key alive: [[],0]
key dropped: [{"Specimen":1},1]
key leaked: [{"Node":1,"Specimen":1},2]
map leaked: [{"Node":1,"Specimen":1,"WeakMap":1},3]
an ignored value holds its key: [{"Node":1,"Specimen":1},2]
