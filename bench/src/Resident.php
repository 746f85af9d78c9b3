<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** The process's resident size in bytes. Unlike PHP's own count, it includes what extensions allocate. */
final class Resident
{
    public static function now(): int
    {
        return self::read('VmRSS');
    }

    public static function peak(): int
    {
        return self::read('VmHWM');
    }

    private static function read(string $field): int
    {
        if (preg_match("/^$field:\\s+(\\d+) kB/m", (string) file_get_contents('/proc/self/status'), $match) !== 1) {
            throw new RuntimeException("/proc/self/status has no $field");
        }

        return (int) $match[1] * 1024;
    }
}
