<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Program\Catalog;
use Bench\Variant;
use Bench\Verdict;

/** Follows the verdict of each real program's report. That must give at least half of the saving stated. */
final class VerdictSuite
{
    /** @param list<Catalog> $programs */
    public static function run(Runner $runner, array $programs): string
    {
        $factory = new ProgramJobs($runner);
        $verdicts = array_map(fn (Catalog $program): Verdict => Verdict::of($factory->report($program)), $programs);
        $pairs = array_map(self::pair(...), $programs, $verdicts);
        $results = $runner->interleave(...array_merge(...$pairs));

        $table = new Table('Program', 'Verdict', 'Stated', 'CPU time saved', 'By the collector', 'At least half');
        foreach ($programs as $index => $program) {
            [$verdict, $pair] = [$verdicts[$index], $pairs[$index]];
            $table->add(
                $program->value,
                $verdict->breaksCycle() ? 'break a cycle' : $verdict->attempt,
                $verdict->saving === null ? 'none' : self::percent($verdict->saving),
                ...$pair === []
                    ? ['-', '-', $verdict->saving === null ? '-' : '**not followed**']
                    : self::outcome($verdict, new Runs($program->value, $results, ...$pair), $pair[1]->variant),
            );
        }

        return (string) $table;
    }

    /** @return list<Job> stock PHP and the program as advised; none if there is no advice that it can follow */
    private static function pair(Catalog $program, Verdict $verdict): array
    {
        $stock = new Job($program->value, Variant::Stock);
        if ($verdict->attempt === 'gc_disable();') {
            return [$stock, new Job($program->value, Variant::Off)];
        }
        if (in_array('gcignore.auto=1', $verdict->settings(), true)) {
            $others = array_values(array_diff($verdict->settings(), Variant::Auto->settings()));

            return [$stock, new Job($program->value, Variant::Auto, ini: $others)];
        }

        return $verdict->breaksCycle() && $program->canBreakCycles()
            ? [$stock, new Job($program->value, Variant::Acyclic)]
            : [];
    }

    /** @return list<string> */
    private static function outcome(Verdict $verdict, Runs $runs, Variant $advised): array
    {
        $saved = fn (string $figure): float
            => ($runs->median(Variant::Stock, $figure) - $runs->median($advised, $figure))
                / $runs->median(Variant::Stock, 'cpu');

        return [
            self::percent($saved('cpu')),
            self::percent($saved('collector')),
            $verdict->saving === null ? '-' : Targets::verdict($saved('cpu') >= $verdict->saving / 2),
        ];
    }

    private static function percent(float $share): string
    {
        return number_format(100 * $share) . '%';
    }
}
