<?php

declare(strict_types=1);

namespace Bench;

/** CPU time in seconds: user and system, of all threads. */
final class Cpu
{
    public static function own(): float
    {
        return self::read(0);
    }

    /** Of the child processes that have ended. */
    public static function children(): float
    {
        return self::read(1);
    }

    private static function read(int $who): float
    {
        /** @var array<string, int> $usage */
        $usage = getrusage($who);

        return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
    }
}
