<?php

declare(strict_types=1);

namespace Bench\Output;

use RuntimeException;

/** Puts results into docs/. */
final class Docs
{
    private const DIRECTORY = __DIR__ . '/../../../docs';

    /** Replaces what stands between the suite's two marker comments. */
    public static function writeTables(string $suite, string $markdown): void
    {
        $file = $suite === 'verdict' ? 'analyze.md' : 'benchmarks.md';
        $path = self::DIRECTORY . "/$file";
        $name = preg_quote($suite);
        $page = preg_replace_callback(
            "/(<!-- begin $name -->\n).*(<!-- end $name -->)/s",
            fn (array $match): string => "$match[1]\n$markdown$match[2]",
            (string) file_get_contents($path),
            count: $count,
        );
        if ($count !== 1) {
            throw new RuntimeException("docs/$file has no markers for the suite $suite");
        }
        file_put_contents($path, $page);
    }

    public static function writeChart(string $name, string $svg): void
    {
        file_put_contents(self::DIRECTORY . "/$name.svg", $svg);
    }
}
