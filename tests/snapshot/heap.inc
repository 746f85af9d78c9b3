<?php

// Writes a snapshot of holders of several kinds to the file that is named, and prints the analysis.

require __DIR__ . '/../support/held.inc';

// Entries that point to each other, and some to a value that another holder has too.
function entries(int $count, array $common): array
{
    for ($entries = []; count($entries) < $count;) {
        $entries[] = $entry = new Box();
        $entry->left = $entries[mt_rand(0, count($entries) - 1)];
        $entry->right = ['name' => 'entry ' . mt_rand(), 'common' => $common, 'text' => page()];
    }
    return $entries;
}

function callback(): Closure
{
    $captured = pages(150);
    return fn () => $captured;
}

gc_disable();
$common = pages(5);
$world = new Box();
$world->lists['entries'] = entries(500, $common);
$world->right = str_repeat('x', 500_000 + mt_rand(0, 1));
$storage = new SplObjectStorage();
array_map(fn (string $page) => $storage[new Box()] = $page, pages(200));
Box::$first = array_flip(array_map(fn (int $number) => $number . page(), range(1, 100)));
$callback = callback();

$dead = new Box();
[$dead->left, $dead->right, $dead->lists] = [$dead, $world->lists['entries'][7], pages(70)];
unset($dead);

GcIgnore\write_snapshot($argv[1]);
echo json_encode(GcIgnore\analyze());
