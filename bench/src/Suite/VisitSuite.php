<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Variant;
use Bench\Visits;
use RuntimeException;

/** Fails unless analyze() predicts the collector's visits. */
final class VisitSuite
{
    /** With their scales. The meter cannot count with over half a million roots, which the whole model starts with. */
    private const AUDITED = ['ticks' => 0.4, 'php-parser' => 1, 'doctrine' => 1, 'laravel' => 1, 'amphp' => 1];
    private const TOLERANCE = 0.01;

    public static function run(Runner $runner): Section
    {
        $job = fn (string $name): Job => new Job(Visits::PREFIX . $name, Variant::Loaded, self::AUDITED[$name]);
        $results = $runner->run(...array_map($job, array_keys(self::AUDITED)));

        $table = new Table('Program', 'Collections', 'Visits', 'Predicted', 'Counted', 'Difference');
        foreach (array_keys(self::AUDITED) as $name) {
            $figure = fn (string $figure): float => $results->median($job($name), $figure);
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

        return new Section((string) $table);
    }
}
