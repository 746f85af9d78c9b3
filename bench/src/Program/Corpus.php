<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Cache;
use Symfony\Component\Finder\Finder;

/** Input for the programs: the files of the pinned libraries. */
final class Corpus
{
    /** Libraries that are only run, and never read as input. */
    private const NOT_INPUT = [
        'composer/pcre', 'fig', 'maennchen', 'markbaker', 'phpoffice', 'react/cache', 'react/dns', 'react/http',
        'react/promise', 'react/socket', 'symfony/messenger', 'webonyx',
    ];

    /** @return list<string> sorted paths */
    public static function files(string $directory, string $pattern): array
    {
        $finder = Finder::create()->in(self::directory($directory))->exclude(self::NOT_INPUT);
        $finder->files()->name($pattern)->sortByName();

        return array_keys(iterator_to_array($finder));
    }

    /** @return list<string> the first $scale of the framework's source files, or all of them */
    public static function laravel(float $scale): array
    {
        $files = self::files('laravel/framework/src', '*.php');

        return array_slice($files, 0, (int) ceil(count($files) * $scale));
    }

    public static function read(string $path): string
    {
        return (string) file_get_contents($path);
    }

    private static function directory(string $directory): string
    {
        return Cache::directory() . "/vendor/$directory";
    }
}
