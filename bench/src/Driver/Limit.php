<?php

declare(strict_types=1);

namespace Bench\Driver;

/** A limit that a job may die of: memory_limit in MiB, or the number of descriptors. */
final class Limit
{
    private function __construct(private readonly bool $isOnMemory, private readonly int $amount)
    {
    }

    public static function mebibytes(int $amount): self
    {
        return new self(true, $amount);
    }

    public static function descriptors(int $amount): self
    {
        return new self(false, $amount);
    }

    /** @return list<string> what goes before PHP on the command line */
    public function launcher(): array
    {
        return $this->isOnMemory ? [] : ['prlimit', "--nofile=$this->amount"];
    }

    /** @return list<string> as name=value */
    public function settings(): array
    {
        return $this->isOnMemory ? ["memory_limit={$this->amount}M"] : [];
    }

    /** Whether a job that failed with these messages died of the limit. */
    public function explains(string $errors): bool
    {
        return str_contains($errors, $this->isOnMemory ? 'Allowed memory size of' : 'Too many open files');
    }

    public function __toString(): string
    {
        return $this->isOnMemory ? "{$this->amount}M" : number_format($this->amount) . ' files';
    }
}
