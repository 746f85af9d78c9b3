<?php

declare(strict_types=1);

namespace Bench\Driver;

use Fidry\CpuCoreCounter\CpuCoreCounter;

/** The circumstances of a suite's measurements. */
final class Conditions
{
    /**
     * @param int|null $rounds null for a single round in which two jobs run at a time
     * @param float $scale multiplies the size of every job
     * @param list<string> $ini settings as name=value, for every job
     */
    public function __construct(
        public readonly string $php,
        public readonly ?int $rounds,
        public readonly float $scale,
        public readonly bool $isBusy,
        public readonly bool $usesJit,
        public readonly array $ini,
    ) {
    }

    public function jobsAtATime(): int
    {
        return $this->rounds === null ? min(2, self::cores()) : 1;
    }

    public function busyProcesses(): int
    {
        return $this->isBusy ? 2 * self::cores() : 0;
    }

    /** The line that says where a table's figures come from. */
    public function describe(Build $build): string
    {
        preg_match('/^model name\s*: (.+)$/m', (string) file_get_contents('/proc/cpuinfo'), $processor);

        return implode(', ', array_filter([
            gmdate('Y-m-d') . ": PHP $build->version",
            $this->usesJit ? 'tracing JIT' : '',
            ...$this->ini,
            self::cores() . ' cores of ' . ($processor[1] ?? php_uname('m')),
            $this->isBusy ? "{$this->busyProcesses()} busy processes" : '',
            $this->rounds > 1 ? "$this->rounds rounds" : 'one round',
            $this->scale < 1 ? 100 * $this->scale . '% of the size' : '',
        ])) . ".\n\n";
    }

    private static function cores(): int
    {
        return (new CpuCoreCounter())->getCount();
    }
}
