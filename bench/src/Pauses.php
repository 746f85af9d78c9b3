<?php

declare(strict_types=1);

namespace Bench;

/** Sums up what the meter has recorded. */
final class Pauses
{
    /**
     * The timeline has the start and the length of each pause that did some work, as JSON.
     *
     * @return array{
     *     collector: float, calls: float, collections: int, median: float, p99: float, longest: float,
     *     timeline: string
     * }
     */
    public static function take(): array
    {
        $meter = meter_take();

        return [
            'collector' => $meter['seconds'],
            'calls' => $meter['in_calls'],
            'collections' => count($meter['collections']),
            'median' => Statistics::median($meter['collections'] ?: [0.0]),
            'p99' => Statistics::percentile($meter['pauses'] ?: [0.0], 99),
            'longest' => max([0.0, ...$meter['collections'], ...$meter['pauses']]),
            'timeline' => json_encode([$meter['starts'], $meter['pauses']], JSON_THROW_ON_ERROR),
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
