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
        $conditions = $this->php->conditions;
        $jobs = array_combine(array_map(fn (Job $job): string => $job->name(), $jobs), $jobs);

        return Neighbours::beside($conditions->busyProcesses(), function () use ($conditions, $jobs): Results {
            $results = new Results();
            for ($round = 1; $round <= ($conditions->rounds ?? 1); $round++) {
                // No variant is always the one that goes first.
                $this->round($round % 2 === 1 ? $jobs : array_reverse($jobs), $results, countsInstructions: false);
            }

            return $results;
        });
    }

    /** Every job once, under Callgrind, which adds the figure "instructions". */
    public function count(Job ...$jobs): Results
    {
        $this->round($jobs, $results = new Results(), countsInstructions: true);

        return $results;
    }

    /** @param array<Job> $waiting */
    private function round(array $waiting, Results $results, bool $countsInstructions): void
    {
        $atATime = $this->php->conditions->jobsAtATime();
        $running = [];
        while ($waiting !== [] || $running !== []) {
            while ($waiting !== [] && count($running) < $atATime) {
                $running[] = new Run($this->php, array_shift($waiting), $countsInstructions);
            }
            usleep(self::POLL_MICROSECONDS);
            foreach (array_filter($running, fn (Run $run): bool => $run->hasEnded()) as $index => $run) {
                unset($running[$index]);
                $results->add($run->job, $figures = $run->figures());
                $this->show($run->job, $figures);
            }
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
