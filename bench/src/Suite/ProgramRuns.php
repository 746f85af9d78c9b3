<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Results;
use Bench\Program\Catalog;
use Bench\Variant;
use RuntimeException;

/** The results of one real program in its variants, stock among them. */
final class ProgramRuns
{
    /** @param array<string, Job> $jobs by variant */
    public function __construct(
        public readonly Catalog $program,
        public readonly array $jobs,
        private readonly Results $results,
    ) {
    }

    public function has(Variant $variant): bool
    {
        return isset($this->jobs[$variant->value]);
    }

    public function median(Variant $variant, string $figure): float
    {
        return $this->results->median($this->jobs[$variant->value], $figure);
    }

    public function overStock(Variant $variant, string $figure): float
    {
        return fdiv($this->median($variant, $figure), $this->median(Variant::Stock, $figure));
    }

    /** How many times less collector time than stock PHP. */
    public function gain(Variant $variant): float
    {
        return fdiv(1, $this->overStock($variant, 'collector'));
    }

    /** Peak memory over stock PHP's, by the less favourable of its two measures. */
    public function memory(Variant $variant): float
    {
        return max($this->overStock($variant, 'heap'), $this->overStock($variant, 'resident'));
    }

    /** The checksum on which every run agrees. */
    public function checksum(): string
    {
        $checksums = array_map(fn (Job $job): array => $this->results->all($job, 'checksum'), $this->jobs);
        $distinct = array_unique(array_merge(...array_values($checksums)));
        if (count($distinct) !== 1) {
            throw new RuntimeException("The output of {$this->program->value} differs: " . json_encode($checksums));
        }

        return (string) $distinct[0];
    }
}
