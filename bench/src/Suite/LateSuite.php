<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Limit;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Sample\Sample;
use Bench\Variant;

/** Programs whose garbage holds much and makes few roots, so that PHP collects too late. */
final class LateSuite
{
    private const ALLOWANCE = 32 << 20;

    public static function run(Runner $runner): string
    {
        $table = new Table('Program', 'Limit', 'Live', 'Stock', 'Automatic', 'Allowed', 'Longest pause', 'Misses');
        foreach (self::programs() as [$program, $limit]) {
            $jobs = [
                new Job($program->value, Variant::Live),
                new Job($program->value, Variant::Stock, limit: $limit),
                new Job($program->value, Variant::Auto, limit: $limit),
            ];
            $table->add(...self::row(new Runs($program->value, $runner->once(...$jobs), ...$jobs), $limit));
        }

        return $table . self::flushedCache($runner);
    }

    /** @return list<array{Sample, ?Limit}> */
    private static function programs(): array
    {
        return [
            [Sample::BigBodies, Limit::mebibytes(128)],
            [Sample::DroppedThenRows, Limit::mebibytes(128)],
            [Sample::NativeMemory, null],
            [Sample::OpenFiles, Limit::descriptors(1024)],
            [Sample::RingOfFiles, Limit::descriptors(1024)],
            [Sample::ThresholdCreep, null],
        ];
    }

    /** @return list<string> */
    private static function row(Runs $runs, ?Limit $limit): array
    {
        $memory = fn (Variant $variant): string
            => $runs->finished($variant) ? Format::memory($runs->median($variant, 'footprint')) : 'dies';
        $allowed = self::allowed($runs->median(Variant::Live, 'footprint'));
        $hasFinished = $runs->finished(Variant::Auto);

        return [
            $runs->name,
            (string) ($limit ?? 'none'),
            ...array_map($memory, [Variant::Live, Variant::Stock, Variant::Auto]),
            Format::memory($allowed),
            $hasFinished ? $runs->time(Variant::Auto, 'longest') : '-',
            Targets::misses(!$hasFinished ? ['dies' => true] : [
                'memory' => $runs->median(Variant::Auto, 'footprint') > $allowed,
                ...$runs->pauseMisses(Variant::Auto),
            ]),
        ];
    }

    /** Its peak is live data. What counts is whether the memory comes back. */
    private static function flushedCache(Runner $runner): Targets
    {
        $results = $runner->once(
            $stock = new Job(Sample::FlushedCache->value, Variant::Stock),
            $frozen = new Job(Sample::FlushedCache->value, Variant::Freeze, ini: ['gcignore.full_interval=0.2']),
        );
        $kept = $results->median($frozen, 'kept');
        $allowed = self::allowed($results->median($stock, 'kept'));

        $targets = new Targets();
        $measure = 'flushed-cache: heap at the end, with `full_interval=0.2`';
        $targets->add($measure, Format::memory($kept), 'at most ' . Format::memory($allowed), $kept <= $allowed);

        return $targets;
    }

    private static function allowed(float $live): float
    {
        return 1.5 * $live + self::ALLOWANCE;
    }
}
