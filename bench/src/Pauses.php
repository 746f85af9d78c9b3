<?php

declare(strict_types=1);

namespace Bench;

/** Sums up what the meter has recorded. */
final class Pauses
{
    /** @return array{collector: float, calls: float, collections: int, median: float, longest: float, freed: int} */
    public static function take(): array
    {
        $pauses = meter_take();
        $all = array_column($pauses, 'seconds');
        $calls = array_column(array_filter($pauses, fn (array $pause): bool => $pause['is_call']), 'seconds');
        $collections = array_column(array_filter($pauses, fn (array $pause): bool => !$pause['is_call']), 'seconds');

        return [
            'collector' => (float) array_sum($all),
            'calls' => (float) array_sum($calls),
            'collections' => count($collections),
            'median' => Statistics::median($collections ?: [0.0]),
            'longest' => max([0.0, ...$all]),
            'freed' => array_sum(array_column($pauses, 'freed')),
        ];
    }

    /** The time that $work takes. Forgets all earlier pauses. */
    public static function time(callable $work): float
    {
        meter_take();
        meter_charge($work);

        return self::take()['calls'];
    }
}
