<?php

declare(strict_types=1);

namespace Bench\Sample\Pauses;

/** PocketMine-MP's schedule: the collector is off, and the loop calls it between ticks when there are enough roots. */
final class Threshold
{
    private const LEAST = 10_001;
    private const STEP = 10_000;
    private const FRUITFUL = 100;

    private int $roots = self::LEAST;

    public function __construct()
    {
        gc_disable();
    }

    public function collectIfDue(): void
    {
        if (gc_status()['roots'] >= $this->roots) {
            $step = gc_collect_cycles() < self::FRUITFUL ? self::STEP : -self::STEP;
            $this->roots = max(self::LEAST, $this->roots + $step);
        }
    }
}
