<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Limit;
use Bench\Driver\Runner;
use Bench\Output\Comparisons;
use Bench\Output\Section;
use Bench\Program\Catalog;
use Bench\Sample\Sample;
use Bench\Variant;

/** The suites that are a plain list of programs to compare with stock PHP. */
final class CaseSuite
{
    private const WORKERS = [Catalog::Laravel, Catalog::Messenger, Sample::ExplicitCalls, Sample::StoreSpike];
    private const ARRAYS = [
        Sample::InLocal, Sample::InGlobal, Sample::InStaticProperty, Sample::InStaticVariable, Sample::InHiddenObject,
        Sample::ForeachRows, Sample::ForeachObjects,
    ];

    /** Workers as they are deployed: under a memory limit, or collecting after each job with default settings. */
    public static function workers(Runner $runner): Section
    {
        $limited = new Job(Catalog::GraphQlLarge->value, Variant::Auto, limit: Limit::mebibytes(384));
        $name = "$limited->workload, $limited->limit";

        return self::compare($runner, [$name => $limited, ...self::jobs(self::WORKERS)]);
    }

    public static function arrays(Runner $runner): Section
    {
        return self::compare($runner, self::jobs(self::ARRAYS));
    }

    /**
     * @param list<Catalog|Sample> $programs
     * @return array<string, Job>
     */
    private static function jobs(array $programs): array
    {
        $names = array_column($programs, 'value');
        $job = fn (string $name): Job => new Job($name, Variant::Auto);

        return array_combine($names, array_map($job, $names));
    }

    /** @param array<string, Job> $jobs */
    private static function compare(Runner $runner, array $jobs): Section
    {
        return new Section((string) Comparisons::each(Comparison::run($runner, $jobs)));
    }
}
