<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Program\Catalog;
use Bench\Variant;
use Bench\Verdict;

/** Follows the verdict of the report for real programs, to compare what that saves with what it states. */
final class VerdictSuite
{
    /** One for each kind of verdict. */
    private const PROGRAMS = [
        Catalog::Amphp, Catalog::Laravel, Catalog::GraphQl, Catalog::Eloquent, Catalog::CommonMark,
    ];

    public static function run(Runner $runner): Section
    {
        $verdicts = self::verdicts($runner);
        $jobs = [];
        foreach ($verdicts as $name => $verdict) {
            $jobs[$name] = self::asAdvised(Catalog::from($name), $verdict);
        }
        $comparisons = Comparison::run($runner, array_filter($jobs));

        $table = new Table('Program', 'Verdict', 'Stated', 'CPU time saved', 'By the collector');
        foreach ($verdicts as $name => $verdict) {
            $table->add(
                $name,
                $verdict->breaksCycle() ? 'break a cycle' : $verdict->attempt,
                $verdict->saving === null ? 'none' : Format::percent($verdict->saving),
                ...isset($comparisons[$name]) ? self::savings($comparisons[$name]) : ['-', '-'],
            );
        }

        return new Section((string) $table);
    }

    /** @return array<string, Verdict> of each program, when it runs with nothing but the report on */
    private static function verdicts(Runner $runner): array
    {
        $paths = [];
        $jobs = [];
        try {
            foreach (self::PROGRAMS as $program) {
                $paths[$program->value] = $path = (string) tempnam(sys_get_temp_dir(), 'report');
                $jobs[] = new Job($program->value, Variant::Loaded, ini: ["gcignore.report=$path"]);
            }
            $runner->run(...$jobs);

            return array_map(fn (string $path): Verdict => Verdict::of((string) file_get_contents($path)), $paths);
        } finally {
            array_map(unlink(...), $paths);
        }
    }

    /** Null if there is no advice that the program can follow. */
    private static function asAdvised(Catalog $program, Verdict $verdict): ?Job
    {
        return match (true) {
            $verdict->attempt === 'gc_disable();' => new Job($program->value, Variant::Off),
            in_array('gcignore.auto=1', $verdict->settings(), true)
                => new Job($program->value, Variant::Auto, ini: $verdict->settings()),
            $verdict->breaksCycle() && $program->canBreakCycles() => new Job($program->value, Variant::Acyclic),
            default => null,
        };
    }

    /** @return list<string> as shares of stock PHP's CPU time */
    private static function savings(Comparison $comparison): array
    {
        return [
            Format::percent(1 - $comparison->ratio('cpu')),
            Format::percent($comparison->share() * (1 - $comparison->ratio('collector'))),
        ];
    }
}
