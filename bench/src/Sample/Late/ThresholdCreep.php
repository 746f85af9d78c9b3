<?php

declare(strict_types=1);

namespace Bench\Sample\Late;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Entry;
use HashContext;

/** Fruitless collections raise PHP's threshold while a cache fills. Then dead jobs of 3 kB wait for it. */
final class ThresholdCreep extends Program
{
    private const ENTRIES = 300_000;
    private const JOBS = 600_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $cache = [];
        for ($i = 0; $i < self::ENTRIES; $i++) {
            $entry = new Entry($i);
            $cache[] = $entry;
        }
        for ($i = 0; $i < self::JOBS * $scale; $i++) {
            $job = new Cycle(str_repeat('x', 3000) . $i);
            hash_update($output, $job->load);
            $job = null;
        }
        hash_update($output, (string) count($cache));
    }
}
