--TEST--
$limit bounds each list and keeps the largest entries
--INI--
; Collections would skip the holders' arrays. arrays_named.phpt has the bound on that list.
gcignore.big_array=100000
--FILE--
<?php

require __DIR__ . '/../support/analysis.inc';

$holders = [];
for ($size = 1; $size <= 12; $size++) {
    eval("class Holder$size { public \$next; } class Leaked$size extends Node {}");
    $holders[] = having(new ("Holder$size")(), range(1, 1000 * 12 + 1000 * $size));
    for ($count = 0; $count < $size; $count++) {
        ignored(cycle(new ("Leaked$size")()));
    }
}
$entrance = new ArrayObject($holders);
root_only($entrance);

$sizes = fn (array $findings) => array_map('count', array_slice($findings, 1, 3));
show('default', $sizes(GcIgnore\analyze()));
show('3', $sizes(GcIgnore\analyze(limit: 3)));
show('no bound', $sizes(GcIgnore\analyze(PHP_INT_MAX)));
show('first', array_map(fn (array $list) => $list[0]['class'], array_slice(GcIgnore\analyze(1), 1, 3)));

foreach ([0, -1, PHP_INT_MIN, 'ten'] as $limit) {
    try {
        GcIgnore\analyze($limit);
    } catch (Error $error) {
        show($error::class, $error->getMessage());
    }
}
GcIgnore\collect_full();
?>
--EXPECT--
default: {"suggestions":10,"leaks":10,"classes":10}
3: {"suggestions":3,"leaks":3,"classes":3}
no bound: {"suggestions":12,"leaks":12,"classes":26}
first: {"suggestions":"Holder12","leaks":"Leaked12","classes":"Leaked12"}
ValueError: GcIgnore\analyze(): Argument #1 ($limit) must be greater than 0
ValueError: GcIgnore\analyze(): Argument #1 ($limit) must be greater than 0
ValueError: GcIgnore\analyze(): Argument #1 ($limit) must be greater than 0
TypeError: GcIgnore\analyze(): Argument #1 ($limit) must be of type int, string given
