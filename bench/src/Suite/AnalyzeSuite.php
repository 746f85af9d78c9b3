<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Variant;
use Bench\Visits;
use RuntimeException;

/** What analyze() costs in the server model, and whether it predicts the collector's visits. */
final class AnalyzeSuite
{
    private const AUDITED = ['ticks', 'php-parser', 'doctrine', 'laravel', 'amphp'];
    private const TOLERANCE = 0.01;

    public static function run(Runner $runner): string
    {
        return self::costs($runner) . self::visits($runner);
    }

    private static function costs(Runner $runner): string
    {
        $results = $runner->interleave(
            $stock = new Job('whole-heap', Variant::Stock),
            $small = new Job('whole-heap', Variant::Loaded),
        );
        $runner->once($larger = new Job('whole-heap', Variant::Loaded, 10));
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

    private static function visits(Runner $runner): string
    {
        $table = new Table('Program', 'Collections', 'Visits', 'Predicted', 'Counted', 'Difference');
        foreach (self::AUDITED as $workload) {
            // The meter cannot count with over half a million roots, which the whole model starts with.
            [$name, $scale] = $workload === 'ticks' ? ['server model, 400,000 entities', 0.4] : [$workload, 1];
            $results = $runner->once($job = new Job(Visits::PREFIX . $workload, Variant::Loaded, $scale));
            $figure = fn (string $name): float => $results->median($job, $name);
            foreach (['scan' => 'as it runs', 'plan' => 'after the plan'] as $stage => $label) {
                $error = fdiv($figure("{$stage}_error"), $figure("{$stage}_counted"));
                if (is_nan($error) || $error > self::TOLERANCE) {
                    throw new RuntimeException("analyze() is wrong about $name, $label, by a share of $error");
                }
                $table->add(
                    $name,
                    (string) $figure('collections'),
                    $label,
                    number_format($figure("{$stage}_predicted")),
                    number_format($figure("{$stage}_counted")),
                    Format::number(100 * $error) . '%',
                );
            }
        }

        return (string) $table;
    }
}
