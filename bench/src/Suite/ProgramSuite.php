<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Program\Catalog;
use Bench\Variant;

/** Runs the real programs. */
final class ProgramSuite
{
    /**
     * @param list<Catalog> $programs
     * @param list<Variant>|null $chosen run in every round, with stock PHP. Without a choice, that holds for
     *     automatic mode, and the other usual variants run once.
     * @return list<ProgramRuns>
     */
    public static function run(Runner $runner, array $programs, ?array $chosen): array
    {
        $factory = new ProgramJobs($runner);
        $jobs = [];
        foreach ($programs as $program) {
            $wanted = [Variant::Stock, ...$chosen ?? $factory->usualVariants($program)];
            $applies = fn (Variant $variant): bool => in_array($variant, $wanted, true)
                && ($variant !== Variant::Plan || $program->isCore());
            $job = fn (Variant $variant): ?Job => $factory->job($program, $variant);
            $jobs[] = $own = array_filter(array_map($job, array_filter(Variant::cases(), $applies)));
            $runner->once(...$own);
        }
        $repeated = [Variant::Stock, ...$chosen ?? [Variant::Auto]];
        $isRepeated = fn (Job $job): bool => in_array($job->variant, $repeated, true);
        $results = $runner->interleave(...array_filter(array_merge(...$jobs), $isRepeated));

        return array_map(
            fn (Catalog $program, array $jobs): ProgramRuns => new ProgramRuns($program, $results, ...$jobs),
            $programs,
            $jobs,
        );
    }
}
