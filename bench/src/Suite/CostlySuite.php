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

/** Programs that tempt automatic mode into work that does not pay. */
final class CostlySuite
{
    public static function run(Runner $runner): string
    {
        $tight = Sample::TightLimit->value;
        $pairs = [
            self::pair(Sample::ExplicitCalls),
            self::pair(Sample::MediumLived),
            self::pair(Sample::Sawtooth),
            self::pair(Sample::ArrayObject),
            self::pair(Sample::ClosureArray),
            self::pair(Sample::DeepRecursion),
            self::pair(Sample::ForeachOverCall),
            self::pair(Sample::HandlerStack),
            self::pair(Sample::SmallRing),
            self::pair(Sample::MediumRing),
            self::pair(Sample::LargeRing),
            self::pair(Sample::StoreSpike, ['gcignore.explicit_full=0']),
            [new Job($tight, Variant::Stock), new Job($tight, Variant::Auto, limit: Limit::mebibytes(128))],
        ];
        $results = $runner->interleave(...array_merge(...$pairs));

        $table = new Table('Program', 'CPU time', 'Peak memory', 'Collector time', 'Longest pause', '99%', 'Misses');
        foreach ($pairs as $pair) {
            $table->add(...self::row(new Runs($pair[0]->workload, $results, ...$pair)));
        }

        return (string) $table;
    }

    /**
     * @param list<string> $ini
     * @return list<Job>
     */
    private static function pair(Sample $sample, array $ini = []): array
    {
        return [new Job($sample->value, Variant::Stock), new Job($sample->value, Variant::Auto, ini: $ini)];
    }

    /** @return list<string> */
    private static function row(Runs $runs): array
    {
        if (!$runs->finished(Variant::Auto)) {
            return [$runs->name, '-', '-', '-', '-', '-', '**dies**'];
        }

        return [
            $runs->name,
            Format::ratio($runs->overStock(Variant::Auto, 'cpu')),
            Format::ratio($runs->memory(Variant::Auto)),
            $runs->againstStock(Variant::Auto, 'collector'),
            "{$runs->time(Variant::Auto, 'longest')} against {$runs->time(Variant::Stock, 'longest')}",
            $runs->time(Variant::Auto, 'p99'),
            Targets::misses([
                'CPU time' => $runs->overStock(Variant::Auto, 'cpu') > 1.05,
                'memory' => $runs->memory(Variant::Auto) > 1.3,
                'collector time' => $runs->name === Sample::TightLimit->value && $runs->gain(Variant::Auto) < 5,
                ...$runs->pauseMisses(Variant::Auto),
            ]),
        ];
    }
}
