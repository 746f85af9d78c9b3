<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Variant;

/** Request latency of a react/http server, as its client sees it. */
final class HttpSuite
{
    public static function run(Runner $runner): Section
    {
        $variants = [Variant::Stock, Variant::Auto, Variant::Step];
        $jobs = array_map(fn (Variant $variant): Job => new Job('http', $variant), $variants);
        $results = $runner->run(...$jobs);
        $results->requireSameOutput(...$jobs);

        $table = new Table('Variant', 'Median latency', '99%', 'Maximum', 'Pause');
        foreach ($jobs as $job) {
            $median = fn (string $figure): string => Format::time($results->median($job, $figure));
            $spread = fn (string $figure): string => Format::spread($results->all($job, $figure), Format::time(...));
            $table->add(
                $job->variant->value,
                $median('latency_median'),
                $spread('latency_99'),
                $median('latency_longest'),
                $median('longest'),
            );
        }

        return new Section((string) $table);
    }
}
