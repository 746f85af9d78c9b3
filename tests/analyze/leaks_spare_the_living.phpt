--TEST--
A hidden cycle is no leak, wherever its only outside reference is
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';
require __DIR__ . '/../support/places.inc';

show('called a leak', failing(places(), function (Closure $place) {
    $seen = null;
    $place(fn () => frozen(cycle(new Treasure())), function () use (&$seen) {
        $seen = [by_class('classes')['Treasure'] ?? 0, by_class('leaks')['Treasure'] ?? 0];
    });
    settle(GcIgnore\collect_full(...));
    return $seen === [1, 0];
}));
?>
--EXPECT--
called a leak: []
