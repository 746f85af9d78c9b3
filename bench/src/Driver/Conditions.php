<?php

declare(strict_types=1);

namespace Bench\Driver;

/** The circumstances of a suite's measurements. */
final class Conditions
{
    /**
     * @param int|null $rounds null for a single round on two cores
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

    /** @return list<int> their numbers */
    public function coresToUse(): array
    {
        return array_slice(self::cores(), $this->rounds === null ? -2 : -1);
    }

    public function busyProcesses(): int
    {
        return $this->isBusy ? 2 * count(self::cores()) : 0;
    }

    /** The line that says where a table's figures come from. */
    public function describe(Build $build): string
    {
        preg_match('/^model name\s*: (.+)$/m', (string) file_get_contents('/proc/cpuinfo'), $processor);

        return implode(', ', array_filter([
            gmdate('Y-m-d') . ": PHP $build->version",
            $this->usesJit ? 'tracing JIT' : '',
            ...$this->ini,
            count(self::cores()) . ' cores of ' . ($processor[1] ?? php_uname('m')),
            $this->isBusy ? "{$this->busyProcesses()} busy processes" : '',
            $this->rounds > 1 ? "$this->rounds rounds" : 'one round',
            $this->scale < 1 ? 100 * $this->scale . '% of the size' : '',
        ])) . ".\n\n";
    }

    /** @return list<int> the numbers of those that this process may use */
    private static function cores(): array
    {
        preg_match('/^Cpus_allowed_list:\s*(.+)$/m', (string) file_get_contents('/proc/self/status'), $allowed);
        $cores = [];
        foreach (explode(',', $allowed[1] ?? '0') as $range) {
            $ends = array_map(intval(...), explode('-', $range));
            array_push($cores, ...range(min($ends), max($ends)));
        }

        return $cores;
    }
}
