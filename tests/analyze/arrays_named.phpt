--TEST--
analyze() names a big array by its path, wherever it is held
--FILE--
<?php

require __DIR__ . '/../support/array_places.inc';

function show_arrays(string $label, int $limit = 10): void
{
    $arrays = GcIgnore\analyze($limit)['arrays'];
    show($label, implode(', ', array_map(fn (array $array) => "{$array['path']} ({$array['elements']})", $arrays)));
}

function in_local(): void
{
    $rows = big_array();
    show_arrays('local');
}

foreach (array_diff_key(array_places(), ['local' => true]) as $name => $place) {
    $place(fn () => big_array(), fn () => show_arrays($name));
}
in_local();

$odd = ["a\nb" => big_array(1100), -7 => big_array(1300), str_repeat('k', 50) => big_array(1200)];
$holder = new Registry();
[$holder->items, $holder->{"dy\tnamic"}] = [big_array(2000), big_array(3000)];
show_arrays('largest first');
show_arrays('limit', 1);
unset($odd, $holder);

for ($grid = []; count($grid) < 200;) {
    $grid[] = big_array(200);
}
show_arrays('rows of rows');
unset($grid);

Geo::$table = big_array();
$skipped = fn () => array_column(GcIgnore\analyze()['arrays'], 'skipped', 'path');
show('before it is found', $skipped());
expect_new_arrays();
is_skipped_in_the_end(fn () => Geo::$table);
show('after', $skipped());
?>
--EXPECT--
global: $table (1024)
static property: Geo::$table (1024)
static variable of a function: cached_table()::$table (1024)
static variable of a method: Geo::cache()::$table (1024)
frozen object: Registry::$items (1024)
ignored object: Registry::$items (1024)
visible object in a global: $holder -> Node::$next (1025), $holder -> Node::$next['key'] (1024)
local: in_local()::$rows (1024)
largest first: $odd (3603), $holder -> Registry::$dy\x09namic (3000), $holder -> Registry::$items (2000), $odd[*] (1300), $odd[*] (1200), $odd['a\x0Ab'] (1100)
limit: $odd (3603)
rows of rows: $grid (40200)
before it is found: {"Geo::$table":false}
after: {"Geo::$table":true}
