--TEST--
Big arrays of ignored holders, and arrays that grew after their holder was hidden, are skipped in the end
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

$size = scaled(100000, 10000);
$objects = fn () => array_map(fn () => new stdClass(), range(1, $size));

$registry = new Registry();
$registry->items = $objects();
gc_ignore($registry);
show('ignored when big', is_skipped_in_the_end(fn () => $registry->items));
gc_unignore($registry);
show('skipped after gc_unignore()', skipped_after(fn () => $registry->items));

foreach (['ignored', 'frozen'] as $hide) {
    $registry = $hide(new Registry());
    $registry->items = $objects();
    show("$hide when empty", is_skipped_in_the_end(fn () => $registry->items));
    $registry->items = ['nested' => $objects()];
    show("$hide, array replaced", is_skipped_in_the_end(fn () => $registry->items['nested']));
}
?>
--EXPECT--
ignored when big: true
skipped after gc_unignore(): 0
ignored when empty: true
ignored, array replaced: true
frozen when empty: true
frozen, array replaced: true
