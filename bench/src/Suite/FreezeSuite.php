<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Targets;
use Bench\Variant;

/** Young collections, freeze() and collect_full() in the server model, and the big array. */
final class FreezeSuite
{
    public static function run(Runner $runner): string
    {
        $targets = new Targets();
        self::youngPauses($runner, $targets);
        self::bigArray($runner, $targets);
        self::wholeHeap($runner, $targets);

        return (string) $targets;
    }

    private static function youngPauses(Runner $runner, Targets $targets): void
    {
        $runner->once($stock = new Job('ticks', Variant::Stock), $larger = new Job('ticks', Variant::Freeze, 10));
        $results = $runner->interleave($frozen = new Job('ticks', Variant::Freeze));
        $pause = fn (Job $job): float => $results->median($job, 'median');
        $targets->shorter('Median young pause, the heap frozen', $pause($frozen), $pause($stock), 1000);
        $targets->within('The same at ten times the heap', $pause($larger), $pause($frozen), 2);
    }

    private static function bigArray(Runner $runner, Targets $targets): void
    {
        $runner->once($stock = new Job('big-array', Variant::Stock));
        $results = $runner->interleave(
            $ignored = new Job('big-array', Variant::Hand),
            $frozen = new Job('big-array', Variant::Freeze),
        );
        $pause = fn (Job $job): float => $results->median($job, 'median');
        $targets->shorter('Median pause, big array of an ignored holder', $pause($ignored), $pause($stock), 100);
        $targets->shorter('Median pause, big array of a frozen holder', $pause($frozen), $pause($stock), 100);
    }

    private static function wholeHeap(Runner $runner, Targets $targets): void
    {
        $results = $runner->interleave(
            $stock = new Job('whole-heap', Variant::Stock),
            $frozen = new Job('whole-heap', Variant::Freeze),
        );
        $runner->once(
            $largerStock = new Job('whole-heap', Variant::Stock, 10),
            $larger = new Job('whole-heap', Variant::Freeze, 10),
        );
        $time = fn (Job $job): float => $results->median($job, 'collection');
        $freeze = $results->median($frozen, 'freeze');
        $bytes = $results->median($frozen, 'bytes');

        $targets->within('`freeze()` against a stock collection', $freeze, $time($stock), 1);
        $targets->add('Memory per frozen object', Format::number($bytes) . ' bytes', 'under 1', $bytes < 1);
        $targets->within('`collect_full()` against a stock collection', $time($frozen), $time($stock), 2);
        $targets->within('The same at ten times the heap', $time($larger), $time($largerStock), 2);
        $targets->linear('`collect_full()`, ten times the heap against one', $time($larger), $time($frozen));
    }
}
