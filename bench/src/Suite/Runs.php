<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Results;
use Bench\Output\Format;
use Bench\Variant;
use RuntimeException;

/** The results of one program in its variants, stock among them. All that finish must print the same. */
class Runs
{
    /** Twice the default of gcignore.pause_ms. */
    public const TWO_BUDGETS = 0.004;

    /** @var array<string, Job> by variant */
    public readonly array $jobs;
    public readonly string $checksum;

    public function __construct(public readonly string $name, private readonly Results $results, Job ...$jobs)
    {
        $this->jobs = array_combine(array_map(fn (Job $job): string => $job->variant->value, $jobs), $jobs);

        $finished = array_filter($this->jobs, $results->finished(...));
        $checksums = array_map(fn (Job $job): array => $results->all($job, 'checksum'), $finished);
        $distinct = array_unique(array_merge(...array_values($checksums)));
        if (count($distinct) > 1) {
            throw new RuntimeException("The output of $name differs: " . json_encode($checksums));
        }
        $this->checksum = implode('', $distinct);
    }

    public function has(Variant $variant): bool
    {
        return isset($this->jobs[$variant->value]);
    }

    public function finished(Variant $variant): bool
    {
        return $this->results->finished($this->jobs[$variant->value]);
    }

    public function median(Variant $variant, string $figure): float
    {
        return $this->results->median($this->jobs[$variant->value], $figure);
    }

    public function time(Variant $variant, string $figure): string
    {
        return Format::time($this->median($variant, $figure));
    }

    public function overStock(Variant $variant, string $figure): float
    {
        return fdiv($this->median($variant, $figure), $this->median(Variant::Stock, $figure));
    }

    /** As "3.00x less", or as a plain ratio if it is not less. */
    public function againstStock(Variant $variant, string $figure, string $less = 'less'): string
    {
        return Format::gain($this->median($variant, $figure), $this->median(Variant::Stock, $figure), $less);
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

    /** Automatic mode's collector time over what it takes with whole pauses. */
    public function overWhole(): float
    {
        return fdiv($this->median(Variant::Auto, 'collector'), $this->median(Variant::Whole, 'collector'));
    }

    /** @return array<string, bool> whether it misses each target that holds for the pauses of any program */
    public function pauseMisses(Variant $variant): array
    {
        $stock = $this->finished(Variant::Stock) ? $this->median(Variant::Stock, 'longest') : 0;

        return [
            'longest pause' => $this->median($variant, 'longest') > max($stock, self::TWO_BUDGETS),
            '99%' => $this->median($variant, 'p99') > self::TWO_BUDGETS,
        ];
    }

    /** A figure of the round whose longest pause is the median one. */
    public function typicalRound(Variant $variant, string $figure): float
    {
        return (float) $this->typical($variant, $figure);
    }

    /** @return list<array{float, float}> the start and the length of each pause of that round */
    public function timeline(Variant $variant): array
    {
        /** @var array{list<float>, list<float>} $lists */
        $lists = json_decode((string) $this->typical($variant, 'timeline'), flags: JSON_THROW_ON_ERROR);

        return array_map(fn (float $start, float $seconds): array => [$start, $seconds], ...$lists);
    }

    private function typical(Variant $variant, string $figure): float|int|string
    {
        $job = $this->jobs[$variant->value];
        $longest = $this->results->all($job, 'longest');
        asort($longest);

        return $this->results->all($job, $figure)[array_keys($longest)[intdiv(count($longest), 2)]];
    }
}
