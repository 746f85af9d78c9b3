<?php

declare(strict_types=1);

namespace Bench\Driver;

use RuntimeException;
use Symfony\Component\Console\Output\OutputInterface;
use Symfony\Component\Process\Process;

/** Runs jobs one at a time and shows progress. */
final class Runner
{
    public function __construct(
        private readonly Php $php,
        private readonly int $rounds,
        private readonly OutputInterface $progress,
    ) {
    }

    /** What the size of every job is multiplied by. */
    public function scale(): float
    {
        return $this->php->scale;
    }

    /** Every job once in each round, so that a slow spell of the machine falls on all of them. */
    public function interleave(Job ...$jobs): Results
    {
        $results = new Results();
        for ($round = 1; $round <= $this->rounds; $round++) {
            foreach (array_values($jobs) as $index => $job) {
                $place = sprintf('round %d/%d, run %d/%d', $round, $this->rounds, $index + 1, count($jobs));
                $results->add($job, $this->once($job, $place));
            }
        }

        return $results;
    }

    /** @return array<string, float|int|string> the workload's figures, and the CPU time of its whole process */
    public function once(Job $job, string $purpose): array
    {
        $this->progress->writeln("[$purpose] {$job->name()}");
        $start = self::childrenCpuTime();
        $output = (new Process($this->php->command($job), timeout: null))->mustRun()->getOutput();

        /** @var array<string, float|int|string> $figures */
        $figures = json_decode($output, true, flags: JSON_THROW_ON_ERROR);
        $shown = json_encode(array_diff_key($figures, ['timeline' => true]), JSON_THROW_ON_ERROR);
        $this->progress->writeln($shown, OutputInterface::VERBOSITY_VERBOSE);

        return [...$figures, 'cpu' => self::childrenCpuTime() - $start];
    }

    /** The instructions of the whole process, as Callgrind counts them. */
    public function instructions(Job $job): int
    {
        $this->progress->writeln("[callgrind] {$job->name()}");
        $command = ['valgrind', '--tool=callgrind', '--callgrind-out-file=/dev/null', ...$this->php->command($job)];
        $log = (new Process($command, timeout: null))->mustRun()->getErrorOutput();
        if (preg_match('/Collected : (\d+)/', $log, $match) !== 1) {
            throw new RuntimeException("Callgrind gave no count: $log");
        }

        return (int) $match[1];
    }

    private static function childrenCpuTime(): float
    {
        /** @var array<string, int> $usage */
        $usage = getrusage(1);

        return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
    }
}
