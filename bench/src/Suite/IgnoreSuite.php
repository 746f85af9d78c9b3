<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Results;
use Bench\Driver\Runner;
use Bench\Model\Records;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Variant;

/** What gc_ignore() saves in the server model, and what it costs in memory. */
final class IgnoreSuite
{
    public static function run(Runner $runner): string
    {
        $results = $runner->interleave(
            $hubs = new Job('ticks-hubs', Variant::Hand),
            $adjacent = new Job('ticks-hubs-adjacent', Variant::Hand),
            $all = new Job('ticks', Variant::Hand),
        );
        $runner->once(
            $stock = new Job('ticks', Variant::Stock),
            $adjacentStock = new Job('ticks-hubs-adjacent', Variant::Stock),
            $larger = new Job('ticks', Variant::Hand, 10),
            $stockRoots = new Job('roots', Variant::Stock),
            $ignoredRoots = new Job('roots', Variant::Hand),
            $records = new Job('records', Variant::Hand),
        );
        $pause = fn (Job $job): float => $results->median($job, 'median');

        $targets = new Targets();
        $targets->shorter('Median pause, server and worlds ignored', $pause($hubs), $pause($stock), 100);
        $targets->shorter('The same, updating adjacent entities', $pause($adjacent), $pause($adjacentStock), 100);
        $targets->shorter('Median pause, every long-lived object ignored', $pause($all), $pause($stock), 1000);
        $targets->within('The same at ten times the heap', $pause($larger), $pause($all), 2);

        $freed = array_map(fn (Job $job): float => $results->median($job, 'freed'), [$hubs, $all, $stock]);
        $measured = vsprintf('%s and %s against %s', array_map(number_format(...), $freed));
        $targets->add('Garbage freed, hubs or all ignored', $measured, 'the same', min($freed) === max($freed));

        $roots = $results->median($ignoredRoots, 'roots');
        $targets->add(
            'Roots added by ' . number_format($results->median($ignoredRoots, 'objects')) . ' ignored vectors',
            number_format($roots) . ' against ' . number_format($results->median($stockRoots, 'roots')),
            '0',
            $roots === 0.0,
        );

        $bytes = $results->median($records, 'Ignored object 3') - $results->median($records, 'Object 3');
        $targets->add('Memory per ignored object', Format::number($bytes) . ' bytes', '0', $bytes < 0.005);

        return $targets . self::records($results, $records);
    }

    private static function records(Results $results, Job $job): Table
    {
        $table = new Table('Bytes per record of', ...Records::SHAPES);
        foreach (Records::FIELDS as $fields) {
            $bytes = fn (string $shape): string => number_format($results->median($job, "$shape $fields"));
            $table->add($fields === 1 ? '1 field' : "$fields fields", ...array_map($bytes, Records::SHAPES));
        }

        return $table;
    }
}
