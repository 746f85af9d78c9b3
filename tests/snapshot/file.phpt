--TEST--
write_snapshot() writes a private file with stable ids, whatever the names of the classes
--SKIPIF--
<?php PHP_OS_FAMILY !== 'Windows' or die('skip needs modes and any name for a file'); ?>
--FILE--
<?php

require __DIR__ . '/../support/held.inc';
require __DIR__ . '/../support/report.inc';

// Name => ids, of a file whose counts and references are in order.
function ids_in(string $file): array
{
    $json = json_decode(file_get_contents($file), true, flags: JSON_THROW_ON_ERROR);
    $nodes = array_chunk($json['nodes'], 7);
    $edges = array_chunk($json['edges'], 3);
    $facts = [
        count($nodes) === $json['snapshot']['node_count'],
        count($edges) === $json['snapshot']['edge_count'],
        count($edges) === array_sum(array_column($nodes, 4)),
        count($nodes) === count(array_unique(array_column($nodes, 2))),
        max(array_column($edges, 2)) < count($json['nodes']),
    ];
    in_array(false, $facts, true) and show('broken', $facts);
    foreach ($nodes as [, $name, $id]) {
        $ids[$json['strings'][$name]][] = $id;
    }
    return $ids;
}

enter_scratch_directory();
$odd = require program('return new class {};', "a\"b\\\n\xFF.php");
$kept = [new Box(), pages(3)];
umask(0);
file_put_contents('first', 'older');
GcIgnore\write_snapshot('first');
$more = [new Box(), pages(2)];
GcIgnore\write_snapshot('second');
show('mode', decoct(fileperms('first') & 0777));
show('files', array_slice(scandir('.'), 3));

[$first, $second] = [ids_in('first'), ids_in('second')];
show('boxes', [$first['Box'] === [2 * spl_object_id($kept[0]) + 1], count(array_diff($second['Box'], $first['Box']))]);
foreach (['array', '(string)'] as $name) {
    show($name, [array_diff($first[$name], $second[$name]), count(array_diff($second[$name], $first[$name]))]);
}
echo basename(current(preg_grep('/anonymous/', array_keys($first)))), "\n";
?>
--EXPECT--
mode: 600
files: ["first","second"]
boxes: [true,1]
array: [[],2]
(string): [[],2]
a"b\\x0A\xFF.php:2)
