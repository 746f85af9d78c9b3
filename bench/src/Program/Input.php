<?php

declare(strict_types=1);

namespace Bench\Program;

use Bench\Cache;
use Symfony\Component\Finder\Finder;

/** Input for the programs: the files of the pinned libraries. */
final class Input
{
    /** Named, so that a library added for another program does not change the input. */
    private const DOCUMENTED = [
        'amphp', 'brick', 'doctrine', 'guzzlehttp', 'laravel', 'league', 'monolog', 'nesbot', 'pdepend', 'ramsey',
        'react', 'voku',
    ];

    /** @return list<string> sorted paths */
    public static function markdown(): array
    {
        return self::files(self::DOCUMENTED, '*.md');
    }

    /** @return list<string> the first $scale of the framework's source files, or all of them */
    public static function laravel(float $scale): array
    {
        $files = self::files(['laravel/framework/src'], '*.php');

        return array_slice($files, 0, (int) ceil(count($files) * $scale));
    }

    public static function read(string $path): string
    {
        return (string) file_get_contents($path);
    }

    /**
     * @param list<string> $directories
     * @return list<string>
     */
    private static function files(array $directories, string $pattern): array
    {
        $paths = array_map(fn (string $directory): string => Cache::directory() . "/vendor/$directory", $directories);

        return array_keys(iterator_to_array(Finder::create()->in($paths)->files()->name($pattern)->sortByName()));
    }
}
