--TEST--
A big array of a frozen holder is skipped by every collection after it was handed out, and is not copied
--FILE--
<?php

require __DIR__ . '/../support/big_arrays.inc';

function references_to(array $array): string
{
    ob_start();
    debug_zval_dump($array);
    return strtok(ob_get_clean(), "\n");
}

$registry = new Registry();
$registry->items = big_array();
$handOut = fn () => $registry->items;
$references = references_to($registry->items);
show('visible holder', skipped_after($handOut));
GcIgnore\freeze(Registry::class);
show('frozen holder', [skipped_after($handOut), skipped_after($handOut), skipped_after($handOut)]);
show('not handed out', skipped_after(fn () => null));
show('no reference is kept', references_to($registry->items) === $references);
array_push($registry->items, ...big_array(5000));
show('grown', skipped_after($handOut));
$copy = $registry->items;
$copy[] = 1;
show('a changed copy', skipped_after(fn () => $copy));
GcIgnore\collect_full();
show('after a full collection', skipped_after($handOut));
GcIgnore\unfreeze();
show('unfrozen', skipped_after($handOut));

$shapes = [
    'small' => [fn ($holder) => $holder->items = big_array(100), fn ($holder) => $holder->items],
    'string keys' => [
        fn ($holder) => $holder->items = array_flip(preg_filter('/^/', 'key', big_array())),
        fn ($holder) => $holder->items,
    ],
    'dynamic property' => [fn ($holder) => $holder->extra = big_array(), fn ($holder) => $holder->extra],
    'nested' => [fn ($holder) => $holder->items = ['a' => [big_array()]], fn ($holder) => $holder->items['a'][0]],
    'reference' => [
        function ($holder) {
            $holder->items = big_array();
            $holder->owner = &$holder->items;
        },
        fn ($holder) => $holder->items,
    ],
];
foreach ($shapes as $name => [$fill, $get]) {
    $registry = new Registry();
    $fill($registry);
    GcIgnore\freeze(Registry::class);
    gc_collect_cycles();
    show($name, skipped_after(fn () => $get($registry)));
}
?>
--EXPECT--
visible holder: 0
frozen holder: [1,1,1]
not handed out: 0
no reference is kept: true
grown: 1
a changed copy: 0
after a full collection: 1
unfrozen: 0
small: 0
string keys: 1
dynamic property: 1
nested: 1
reference: 1
