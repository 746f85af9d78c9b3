<?php

declare(strict_types=1);

namespace Bench\Output;

final class Format
{
    public static function time(float $seconds): string
    {
        return match (true) {
            $seconds === 0.0 => '0',
            $seconds < 1e-6 => self::number($seconds * 1e9) . ' ns',
            $seconds < 1e-3 => self::number($seconds * 1e6) . ' µs',
            $seconds < 1 => self::number($seconds * 1e3) . ' ms',
            default => self::number($seconds) . ' s',
        };
    }

    public static function memory(float $bytes): string
    {
        return self::number($bytes / 2 ** 20) . ' MiB';
    }

    public static function ratio(float $ratio): string
    {
        return is_finite($ratio) ? self::number($ratio) . 'x' : '-';
    }

    /** How a time compares with another that it should be below. */
    public static function gain(float $time, float $other, string $less = 'less'): string
    {
        return $time < $other ? self::ratio(fdiv($other, $time)) . " $less" : self::ratio(fdiv($time, $other));
    }

    /** Three digits, or all of those before the point. */
    public static function number(float $value): string
    {
        return number_format($value, abs($value) >= 100 ? 0 : (abs($value) >= 10 ? 1 : 2));
    }
}
