--TEST--
One allocation that fits only without the garbage succeeds, also after gc_disable()
--SKIPIF--
<?php require __DIR__ . '/../support/limits.inc'; skip_without_allocator_clock(); ?>
--INI--
gcignore.auto=1
gcignore.test_clock=0
memory_limit=24M
--FILE--
<?php

require __DIR__ . '/../support/limits.inc';

function fits(Closure $allocate): array
{
    $garbage = filling(14);
    $probe = bury_frozen($garbage);
    unset($garbage);
    $result = $allocate();
    touch_value(null);
    return ['garbage kept' => $probe->alive(), 'over the limit' => memory_get_usage(true) > 24 * MEGABYTE];
}

$ignored = new Probe(ignored(cycle()));
show('a string', fits(fn () => str_repeat('x', 14 * MEGABYTE)));
gc_disable();
$before = full_collections_for('memory_limit');
show('a string, collector disabled', fits(fn () => str_repeat('x', 14 * MEGABYTE)));
show('a string that grows', fits(function () {
    for ($text = '', $piece = str_repeat('x', 50_000); strlen($text) < 10 * MEGABYTE;) {
        $text .= $piece;
    }
    return $text;
}));
show('last resorts', full_collections_for('memory_limit') - $before);
show('ignored cycle kept', $ignored->alive());
?>
--EXPECT--
a string: {"garbage kept":false,"over the limit":false}
a string, collector disabled: {"garbage kept":false,"over the limit":false}
a string that grows: {"garbage kept":false,"over the limit":false}
last resorts: 2
ignored cycle kept: true
