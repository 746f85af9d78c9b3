<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Cache;
use Symfony\Component\Process\Process;

/** Builds out of tree, in the cache. Both functions return the module's path. */
final class Build
{
    public static function extension(): string
    {
        return self::cmake(dirname(__DIR__, 3), '-DBUILD_TESTING=OFF') . '/gcignore.so';
    }

    public static function meter(): string
    {
        return self::cmake(dirname(__DIR__, 2) . '/meter', '-DCMAKE_BUILD_TYPE=Release') . '/meter.so';
    }

    private static function cmake(string $source, string $option): string
    {
        $directory = Cache::directory() . '/build-' . hash('crc32b', $source);
        (new Process(['cmake', '-S', $source, '-B', $directory, $option], timeout: null))->mustRun();
        (new Process(['cmake', '--build', $directory], timeout: null))->mustRun();

        return $directory;
    }
}
