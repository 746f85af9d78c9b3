<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** Where libraries and builds are kept. bench/run passes it on in the setting bench.cache. */
final class Cache
{
    public static function directory(): string
    {
        $directory = get_cfg_var('bench.cache');

        return is_string($directory) ? $directory : throw new RuntimeException('Start the benchmark with bench/run');
    }
}
