<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Suite\Suite;
use RuntimeException;

/** Puts results into docs/. */
final class Docs
{
    private const DIRECTORY = __DIR__ . '/../../../docs';

    /**
     * Replaces what stands between the suite's two marker comments.
     *
     * @param array<string, string> $charts by file name
     */
    public static function write(Suite $suite, string $markdown, array $charts): void
    {
        if ($suite->page() === null) {
            return;
        }
        $path = self::DIRECTORY . "/{$suite->page()}";
        $name = preg_quote($suite->value);
        $page = preg_replace_callback(
            "/(<!-- begin $name -->\n).*(<!-- end $name -->)/s",
            fn (array $match): string => "$match[1]\n" . Table::unpadded($markdown) . $match[2],
            (string) file_get_contents($path),
            count: $count,
        );
        if ($count !== 1) {
            throw new RuntimeException("docs/{$suite->page()} has no markers for the suite $suite->value");
        }
        file_put_contents($path, $page);
        foreach ($charts as $file => $svg) {
            file_put_contents(self::DIRECTORY . "/$file", $svg);
        }
    }
}
