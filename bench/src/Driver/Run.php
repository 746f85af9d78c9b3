<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Cpu;
use RuntimeException;
use Symfony\Component\Process\Exception\ProcessFailedException;
use Symfony\Component\Process\Process;

/** The process of one job. */
final class Run
{
    private readonly Process $process;
    private float $cpu = 0;

    /** @param int|null $core the only one that it may use */
    public function __construct(
        private readonly Php $php,
        public readonly Job $job,
        ?int $core,
        bool $countsInstructions,
    ) {
        $taskset = $core === null ? [] : ['taskset', '--cpu-list', "$core"];
        $callgrind = $countsInstructions ? ['valgrind', '--tool=callgrind', '--callgrind-out-file=/dev/null'] : [];
        $this->process = new Process([...$taskset, ...$callgrind, ...$php->command($job)], timeout: null);
        $this->process->start();
    }

    public function hasEnded(): bool
    {
        // The kernel adds a child's time to its parent's account when it is reaped, which isRunning() does.
        $before = Cpu::children();
        $isRunning = $this->process->isRunning();
        $this->cpu += Cpu::children() - $before;

        return !$isRunning;
    }

    /**
     * @return array<string, float|int|string>|null the workload's figures and those of its whole process,
     *     or null if it died of its limit
     */
    public function figures(): ?array
    {
        $errors = $this->process->getErrorOutput();
        if (!$this->process->isSuccessful()) {
            return $this->job->limit?->explains($errors) ? null : throw new ProcessFailedException($this->process);
        }
        /** @var array<string, float|int|string> $figures */
        $figures = json_decode($this->process->getOutput(), true, flags: JSON_THROW_ON_ERROR);
        if (($this->job->usesJit || $this->php->conditions->usesJit) && $figures['jit'] === 0) {
            throw new RuntimeException("The JIT was off in {$this->job->name()}. $errors");
        }
        if ($this->job->variant->isAutomatic() && $figures['state'] === 'off') {
            throw new RuntimeException("Automatic mode was off in {$this->job->name()}: {$figures['state_reason']}");
        }
        if (preg_match('/Collected : (\d+)/', $errors, $match) === 1) {
            $figures['instructions'] = (int) $match[1];
        }

        return [...$figures, 'cpu' => $this->cpu];
    }
}
