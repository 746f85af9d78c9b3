<?php

require_once __DIR__ . '/common.inc';

final class Box
{
    public static $first;
    public static $second;
    public $left;
    public $right;
    public array $lists = [];
}

// A string of its own, for which the allocator gives 4,096 bytes.
function page(): string
{
    return str_repeat('x', 4000 + mt_rand(0, 1));
}

function pages(int $count): array
{
    for ($pages = []; count($pages) < $count;) {
        $pages[] = page();
    }
    return $pages;
}

// The rows of at least 100 kB.
function large_holders(): array
{
    return array_values(array_filter(GcIgnore\analyze()['holders'], fn (array $row) => $row['bytes'] >= 100_000));
}

// Prints each path, without folders and lines, with its count and its bytes in hundreds of pages.
function show_holders(string $label): void
{
    $describe = fn (array $row) => sprintf(
        "\n    %s: %d in %d",
        preg_replace('/\{closure:.*?(\w+)\.\w+:\d+}/', '{closure:$1}', $row['path']),
        round($row['bytes'] / 409_600),
        $row['count'],
    );
    echo $label, ':', implode('', array_map($describe, large_holders())), "\n";
}
