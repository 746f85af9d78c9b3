--TEST--
After gc_disable() garbage is collected at memory_limit, and no sooner
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
memory_limit=12M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

gc_disable();
$first = new Probe(cycle());
$makers = [
    'strings' => [300, fn () => bury(str_repeat('x', 100_000))],
    'small cycles' => [3000, fn () => make_garbage(100)],
    'destructors' => [300, fn () => bury([str_repeat('x', 100_000), new OnDestruct(fn () => str_repeat('y', 9000))])],
    'frozen cycles' => [300, fn () => bury_frozen(str_repeat('x', 100_000))],
];
bury(filling(7));
show('collections under the limit', gc_status()['runs']);
foreach ($makers as $name => [$count, $make]) {
    $before = full_collections_for('memory_limit');
    while ($count-- > 0) {
        $make();
    }
    $lastResorts = full_collections_for('memory_limit') - $before;
    show($name, $lastResorts > 0 && $lastResorts < 10 ? 'survived' : "$lastResorts last resorts");
}
show('first cycle kept', $first->alive());
show('collector enabled', gc_enabled());
?>
--EXPECT--
collections under the limit: 0
strings: survived
small cycles: survived
destructors: survived
frozen cycles: survived
first cycle kept: false
collector enabled: false
