<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Comparisons;
use Bench\Output\Section;
use Bench\Sample\Sample;
use Bench\Variant;

/** Loops that do little but make garbage, and tempt automatic mode into work that does not pay. */
final class CostlySuite
{
    private const LOOPS = [
        Sample::SmallRing, Sample::MediumRing, Sample::LargeRing, Sample::MediumLived, Sample::Sawtooth,
        Sample::DeepRecursion, Sample::HandlerStack, Sample::ArrayObject, Sample::ClosureArray,
        Sample::ForeachOverCall, Sample::StaticTable,
    ];

    public static function run(Runner $runner): Section
    {
        return new Section((string) Comparisons::each(Comparison::run($runner, self::jobs())));
    }

    /** @return array<string, Job> */
    public static function jobs(): array
    {
        return ProgramSuite::jobs(array_column(self::LOOPS, 'value'), [Variant::Auto]);
    }
}
