<?php

declare(strict_types=1);

namespace Bench\Output;

/** A table of figures, each judged against its target. */
final class Targets
{
    private readonly Table $table;

    public function __construct()
    {
        $this->table = new Table('Measure', 'Measured', 'Target', 'Met');
    }

    public function add(string $measure, string $measured, string $target, bool $isMet): void
    {
        $this->table->add($measure, $measured, $target, self::verdict($isMet));
    }

    /** A time that should be $factor times shorter than stock PHP's. */
    public function shorter(string $measure, float $time, float $stock, int $factor): void
    {
        $ratio = fdiv($stock, $time);
        $measured = Format::ratio($ratio) . ' shorter: ' . self::against($time, $stock);
        $this->add($measure, $measured, 'at least ' . number_format($factor) . 'x', $ratio >= $factor);
    }

    /** A time that should be at most $factor times another. */
    public function within(string $measure, float $time, float $other, float $factor): void
    {
        $ratio = fdiv($time, $other);
        $measured = Format::ratio($ratio) . ': ' . self::against($time, $other);
        $this->add($measure, $measured, "at most {$factor}x", $ratio <= $factor);
    }

    /** Linear growth, with room for the caches that a heap ten times larger no longer fits. */
    public function linear(string $measure, float $tenfold, float $time): void
    {
        $this->within($measure, $tenfold, $time, 15);
    }

    /** A count that should be under 0.5% above stock PHP's. */
    public function instructions(string $measure, float $count, float $stock): void
    {
        $percent = 100 * ($count / $stock - 1);
        $this->add($measure, sprintf('%+.3f%%', $percent), 'under 0.5%', $percent < 0.5);
    }

    /** @param array<string, bool> $isMissed by target */
    public static function misses(array $isMissed): string
    {
        $missed = array_keys(array_filter($isMissed));

        return $missed === [] ? 'none' : '**' . implode(', ', $missed) . '**';
    }

    public static function verdict(bool $isMet): string
    {
        return $isMet ? 'yes' : '**no**';
    }

    public function __toString(): string
    {
        return (string) $this->table;
    }

    private static function against(float $time, float $other): string
    {
        return Format::time($time) . ' against ' . Format::time($other);
    }
}
