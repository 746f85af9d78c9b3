<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Cpu;
use RuntimeException;
use Symfony\Component\Console\Output\OutputInterface;
use Symfony\Component\Process\Exception\ProcessFailedException;
use Symfony\Component\Process\Process;

/** Runs jobs one at a time and shows progress. A job that two suites ask for is run for the first only. */
final class Runner
{
    private readonly Results $results;

    public function __construct(
        public readonly Php $php,
        public readonly int $rounds,
        public readonly OutputInterface $progress,
    ) {
        $this->results = new Results();
    }

    /** What the size of every job is multiplied by. */
    public function scale(): float
    {
        return $this->php->scale;
    }

    /** Every job once in each round, so that a slow spell of the machine falls on all of them. */
    public function interleave(Job ...$jobs): Results
    {
        for ($round = 1; $round <= $this->rounds; $round++) {
            $this->round($round, $jobs);
        }

        return $this->results;
    }

    /** For jobs that take long, or whose figures hardly vary. */
    public function once(Job ...$jobs): Results
    {
        $this->round(1, $jobs);

        return $this->results;
    }

    /** @return list<int> the instructions of each whole process, as Callgrind counts them. All run at once. */
    public function instructions(Job ...$jobs): array
    {
        $processes = [];
        foreach ($jobs as $job) {
            $this->progress->writeln("[callgrind] {$job->name()}");
            $command = ['valgrind', '--tool=callgrind', '--callgrind-out-file=/dev/null'];
            $processes[] = $process = new Process([...$command, ...$this->php->command($job)], timeout: null);
            $process->start();
        }

        return array_map(self::count(...), $processes);
    }

    private static function count(Process $callgrind): int
    {
        if ($callgrind->wait() !== 0 || preg_match('/Collected : (\d+)/', $callgrind->getErrorOutput(), $match) !== 1) {
            throw new RuntimeException("Callgrind gave no count: {$callgrind->getErrorOutput()}");
        }

        return (int) $match[1];
    }

    /** @param array<Job> $jobs */
    private function round(int $round, array $jobs): void
    {
        foreach ($jobs as $job) {
            if ($this->results->needsRound($job, $round)) {
                $this->progress->writeln("[round $round] {$job->name()}");
                $this->results->add($job, $this->run($job));
            }
        }
    }

    /**
     * @return array<string, float|int|string>|null the workload's figures and the CPU time of its whole process,
     *     or null if it died of its limit
     */
    private function run(Job $job): ?array
    {
        $start = Cpu::children();
        $process = new Process($this->php->command($job), timeout: null);
        if ($process->run() !== 0) {
            $isExpected = $job->limit?->explains($process->getErrorOutput());

            return $isExpected ? null : throw new ProcessFailedException($process);
        }
        /** @var array<string, float|int|string> $figures */
        $figures = json_decode($process->getOutput(), true, flags: JSON_THROW_ON_ERROR);
        $figures['cpu'] = Cpu::children() - $start;
        $shown = json_encode(array_diff_key($figures, ['timeline' => true]), JSON_THROW_ON_ERROR);
        $this->progress->writeln($shown, OutputInterface::VERBOSITY_VERBOSE);

        return $figures;
    }
}
