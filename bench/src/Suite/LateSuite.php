<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Limit;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Sample\Sample;
use Bench\Variant;

/** Programs whose garbage holds much and makes few roots, so that PHP collects too late. */
final class LateSuite
{
    public static function run(Runner $runner): Section
    {
        $rows = [
            self::jobs(Sample::BigBodies, Limit::mebibytes(128)),
            self::jobs(Sample::DroppedThenRows, Limit::mebibytes(128)),
            self::jobs(Sample::TightLimit, Limit::mebibytes(128)),
            self::jobs(Sample::NativeMemory, null),
            self::jobs(Sample::OpenFiles, Limit::descriptors(1024)),
            self::jobs(Sample::RingOfFiles, Limit::descriptors(1024)),
            self::jobs(Sample::ThresholdCreep, null),
        ];
        $results = $runner->run(...array_merge(...$rows));
        $memory = fn (Job $job): string
            => $results->finished($job) ? Format::memory($results->median($job, 'footprint')) : '**dies**';

        $table = new Table('Program', 'Limit', 'Memory, stock', 'Memory', 'Pause');
        foreach ($rows as [$stock, $auto]) {
            $results->requireSameOutput($stock, $auto);
            $pause = $results->finished($auto) ? Format::time($results->median($auto, 'longest')) : '-';
            $table->add($auto->workload, (string) ($auto->limit ?? 'none'), $memory($stock), $memory($auto), $pause);
        }

        return new Section((string) $table);
    }

    /** @return array{Job, Job} */
    private static function jobs(Sample $program, ?Limit $limit): array
    {
        $auto = new Job($program->value, Variant::Auto, limit: $limit);

        return [$auto->stock(), $auto];
    }
}
