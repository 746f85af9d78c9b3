<?php

declare(strict_types=1);

namespace Bench\Sample\Late;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use HashContext;

/** A tick loop drops a frozen cache, and its memory stays flat from then on. */
final class FlushedCache extends Program
{
    private const ENTRIES = 30_000;
    private const TICKS = 500;
    private const MICROSECONDS_PER_TICK = 1000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $cache = [];
        for ($i = 0; $i < self::ENTRIES; $i++) {
            $cache[] = new Cycle(str_repeat('x', 1000));
        }
        gc_disable();
        gc_collect_cycles();
        $placement->freeze();
        hash_update($output, (string) count($cache));
        $cache = [];

        for ($tick = 0; $tick < self::TICKS * $scale; $tick++) {
            usleep(self::MICROSECONDS_PER_TICK);
            gc_collect_cycles();
            $placement->idle();
        }
    }
}
