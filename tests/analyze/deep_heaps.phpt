--TEST--
A chain of objects a million deep, and deeply nested arrays
--INI--
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

gc_disable();
$depth = scaled(PHP_DEBUG ? 100_000 : 1_000_000, 20_000);
$last = new Specimen();
for ($first = $last, $count = 1; $count < $depth; $count++) {
    $first = having(new Node(), $first);
}
root_only($first);
show('scan', scan() === $depth);

$last->next = $first;
gc_ignore($last);
$weak = WeakReference::create($last);
unset($first, $last);
show('leaks', by_class('leaks') === ['Node' => $depth - 1, 'Specimen' => 1]);
cut($weak->get());

$depth = intdiv($depth, 4);
for ($nested = [], $count = 0; $count < $depth; $count++) {
    $nested = [$nested];
}
root_only($nested);
show('nested arrays', scan() === $depth);
while ($nested !== []) {
    $nested = $nested[0];
}
?>
--EXPECT--
scan: true
leaks: true
nested arrays: true
