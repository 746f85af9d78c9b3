<?php

declare(strict_types=1);

namespace Bench\Sample\Costly;

use Bench\Placement;
use Bench\Program\Program;
use Bench\Sample\Part\Cycle;
use Bench\Sample\Part\Tree;
use HashContext;

/** Calls gc_collect_cycles() after each job. No job leads to the large heap, so in stock PHP that is cheap. */
final class ExplicitCalls extends Program
{
    private const JOBS = 500;

    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $tree = new Tree(300_000);
        for ($job = 0; $job < self::JOBS * $scale; $job++) {
            hash_update($output, (new Cycle(md5((string) $job)))->load);
            gc_collect_cycles();
        }
        hash_update($output, (string) count($tree->nodes));
    }
}
