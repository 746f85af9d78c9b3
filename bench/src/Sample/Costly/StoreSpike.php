<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Entry;
use Bench\Sample\Part\Hub;
use HashContext;

/** A worker that collects after each job, and once held three million objects. */
final class StoreSpike extends Program
{
    private const SPIKE = 3_000_000;
    private const JOBS = 20_000;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $spike = [];
        for ($i = 0; $i < self::SPIKE * $scale; $i++) {
            $spike[] = new Entry($i);
        }
        hash_update($output, (string) count($spike));
        $spike = null;

        $application = new Hub(3000);
        for ($job = 0; $job < self::JOBS * $scale; $job++) {
            hash_update($output, (string) (new Cycle([$application, $job]))->load[1]);
            gc_collect_cycles();
        }
    }
}
