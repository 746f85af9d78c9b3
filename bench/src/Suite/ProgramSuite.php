<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Runner;
use Bench\Program\Catalog;
use Bench\Variant;

/** Runs the real programs. */
final class ProgramSuite
{
    /**
     * @param list<Catalog> $programs
     * @param list<Variant> $variants stock PHP runs in any case
     * @return list<ProgramRuns>
     */
    public static function run(Runner $runner, array $programs, array $variants): array
    {
        $factory = new ProgramJobs($runner);
        $jobs = [];
        $all = [];
        foreach ($programs as $index => $program) {
            $jobs[$index] = [];
            foreach (Variant::cases() as $variant) {
                $isWanted = $variant === Variant::Stock || in_array($variant, $variants, true);
                $applies = $variant !== Variant::Plan || $program->hasLargeLiveHeap();
                $job = $isWanted && $applies ? $factory->job($program, $variant) : null;
                if ($job !== null) {
                    $all[] = $jobs[$index][$variant->value] = $job;
                }
            }
        }
        $results = $runner->interleave(...$all);

        return array_map(
            fn (Catalog $program, array $jobs): ProgramRuns => new ProgramRuns($program, $jobs, $results),
            $programs,
            $jobs,
        );
    }
}
