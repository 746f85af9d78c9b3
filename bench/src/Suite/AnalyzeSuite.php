<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Targets;
use Bench\Variant;

/** What analyze() costs in the server model. */
final class AnalyzeSuite
{
    public static function run(Runner $runner): string
    {
        $results = $runner->interleave(
            $stock = new Job('whole-heap', Variant::Stock),
            $small = new Job('whole-heap', Variant::Loaded),
            $larger = new Job('whole-heap', Variant::Loaded, 10),
        );
        $time = fn (Job $job): float => $results->median($job, 'analyze');

        $targets = new Targets();
        $collection = $results->median($stock, 'collection');
        $targets->within('`analyze()` against a stock collection', $time($small), $collection, 30);
        $targets->linear('`analyze()`, ten times the heap against one', $time($larger), $time($small));
        $sizes = ['Peak memory per object' => $small, 'The same at ten times the heap' => $larger];
        foreach ($sizes as $measure => $job) {
            $bytes = $results->median($job, 'bytes');
            $targets->add($measure, Format::number($bytes) . ' bytes', 'under 100', $bytes < 100);
        }

        return (string) $targets;
    }
}
