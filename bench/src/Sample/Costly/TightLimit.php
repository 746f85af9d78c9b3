<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Hub;
use HashContext;

/** Dead jobs of 3 kB that each lead to a large cache. */
final class TightLimit extends Program
{
    private const ENTRIES = 600_000;
    private const JOBS = 400_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $cache = new Hub(0);
        for ($i = 0; $i < self::ENTRIES; $i++) {
            $cache->add($i);
            // With some garbage in each collection, PHP's threshold stays low.
            if ($i % 50 === 0) {
                $garbage = new Cycle('', $cache);
            }
        }
        for ($i = 0; $i < self::JOBS * $scale; $i++) {
            $job = new Cycle(str_repeat('x', 3000) . $i, $cache);
            hash_update($output, $job->load);
            $job = null;
        }
    }
}
