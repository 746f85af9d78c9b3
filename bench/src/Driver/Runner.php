<?php

declare(strict_types=1);

namespace Bench\Driver;

use Symfony\Component\Console\Output\OutputInterface;

/** Runs jobs under a suite's conditions. */
final class Runner
{
    private const POLL_MICROSECONDS = 5000;

    public function __construct(public readonly Php $php, public readonly OutputInterface $progress)
    {
    }

    /** Every job once in each round, so that a slow spell of the machine falls on all of them. */
    public function run(Job ...$jobs): Results
    {
        return $this->runTogether(...array_map(fn (Job $job): array => [$job], self::distinct($jobs)));
    }

    /**
     * The jobs of a group run at the same time on one core. The kernel gives them turns of a few milliseconds, so
     * they meet the same machine, however its speed changes.
     *
     * @param list<Job> ...$groups
     */
    public function runTogether(array ...$groups): Results
    {
        $conditions = $this->php->conditions;
        $groups = array_map(self::distinct(...), $groups);

        return Neighbours::beside($conditions->busyProcesses(), function () use ($conditions, $groups): Results {
            $results = new Results();
            for ($round = 1; $round <= ($conditions->rounds ?? 1); $round++) {
                $this->round($groups, $results, countsInstructions: false);
                // No variant is always the one that goes first.
                $groups = array_reverse(array_map(array_reverse(...), $groups));
            }

            return $results;
        });
    }

    /** Every job once, under Callgrind, which adds the figure "instructions". */
    public function count(Job ...$jobs): Results
    {
        $groups = array_map(fn (Job $job): array => [$job], $jobs);
        $this->round($groups, $results = new Results(), countsInstructions: true);

        return $results;
    }

    /**
     * @param array<Job> $jobs
     * @return list<Job>
     */
    private static function distinct(array $jobs): array
    {
        return array_values(array_combine(array_map(fn (Job $job): string => $job->name(), $jobs), $jobs));
    }

    /** @param array<list<Job>> $waiting */
    private function round(array $waiting, Results $results, bool $countsInstructions): void
    {
        $running = array_fill_keys($this->php->conditions->coresToUse(), []);
        while ($waiting !== [] || array_filter($running) !== []) {
            foreach ($running as $core => $runs) {
                if ($runs === []) {
                    $group = array_shift($waiting) ?? [];
                    $shared = count($group) > 1 ? $core : null;
                    $start = fn (Job $job): Run => new Run($this->php, $job, $shared, $countsInstructions);
                    $running[$core] = array_map($start, $group);
                }
                foreach (array_filter($runs, fn (Run $run): bool => $run->hasEnded()) as $index => $run) {
                    unset($running[$core][$index]);
                    $results->add($run->job, $figures = $run->figures());
                    $this->show($run->job, $figures);
                }
            }
            usleep(self::POLL_MICROSECONDS);
        }
    }

    /** @param array<string, float|int|string>|null $figures */
    private function show(Job $job, ?array $figures): void
    {
        $outcome = $figures === null ? 'died of its limit' : sprintf('%.2f s', $figures['cpu']);
        $this->progress->writeln("{$job->name()}: $outcome", OutputInterface::VERBOSITY_VERBOSE);
        $shown = json_encode(array_diff_key($figures ?? [], ['timeline' => true]), JSON_THROW_ON_ERROR);
        $this->progress->writeln($shown, OutputInterface::VERBOSITY_VERY_VERBOSE | OutputInterface::OUTPUT_RAW);
    }
}
