<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Statistics;
use Closure;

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

    /** As "3.00x less", or as a plain ratio if it is not less. */
    public static function gain(float $ratio): string
    {
        return $ratio > 0 && $ratio < 1 ? self::ratio(1 / $ratio) . ' less' : self::ratio($ratio);
    }

    public static function percent(float $share): string
    {
        return number_format(100 * $share) . '%';
    }

    /**
     * The median, and the least and the greatest if there are several.
     *
     * @param non-empty-list<float> $values
     * @param Closure(float): string $format
     */
    public static function spread(array $values, Closure $format): string
    {
        $range = count($values) > 1 ? " ({$format(min($values))} to {$format(max($values))})" : '';

        return $format(Statistics::median($values)) . $range;
    }

    /** Three digits, or all of those before the point. */
    public static function number(float $value): string
    {
        return number_format($value, abs($value) >= 100 ? 0 : (abs($value) >= 10 ? 1 : 2));
    }
}
