<?php

declare(strict_types=1);

namespace Bench;

final class Statistics
{
    /** @param non-empty-list<float> $values */
    public static function median(array $values): float
    {
        sort($values);

        return ($values[intdiv(count($values) - 1, 2)] + $values[intdiv(count($values), 2)]) / 2;
    }

    /**
     * The least value that $percent of them do not exceed.
     *
     * @param non-empty-list<float> $values
     */
    public static function percentile(array $values, float $percent): float
    {
        sort($values);

        return $values[(int) ceil(count($values) * $percent / 100) - 1];
    }
}
