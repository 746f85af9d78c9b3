<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Results;
use Bench\Driver\Runner;
use Bench\Statistics;

/** A job beside the same work in stock PHP. Both have printed the same. */
final class Comparison
{
    public function __construct(
        public readonly string $name,
        public readonly Results $results,
        public readonly Job $stock,
        public readonly Job $job,
    ) {
        $results->requireSameOutput($stock, $job);
    }

    /**
     * Runs each job together with its stock twin.
     *
     * @param array<string, Job> $jobs by the name to show
     * @return array<string, self>
     */
    public static function run(Runner $runner, array $jobs): array
    {
        $groups = [];
        foreach ($jobs as $job) {
            $stock = $job->stock();
            $groups[$stock->name()] = [...$groups[$stock->name()] ?? [$stock], $job];
        }
        $results = $runner->runTogether(...array_values($groups));
        $comparisons = [];
        foreach ($jobs as $name => $job) {
            $comparisons[$name] = new self($name, $results, $job->stock(), $job);
        }

        return $comparisons;
    }

    public function finished(): bool
    {
        return $this->results->finished($this->stock) && $this->results->finished($this->job);
    }

    /** @return non-empty-list<float> the figure over stock PHP's of the same round */
    public function ratios(string $figure): array
    {
        $over = fn (float $own, float $stock): float => $own === $stock ? 1 : fdiv($own, $stock);

        return array_map($over, $this->results->all($this->job, $figure), $this->results->all($this->stock, $figure));
    }

    public function ratio(string $figure): float
    {
        return Statistics::median($this->ratios($figure));
    }

    /** Peak memory over stock PHP's, by the less favourable of its two measures. */
    public function memory(): float
    {
        return max($this->ratio('heap'), $this->ratio('resident'));
    }

    /** The part of stock PHP's CPU time that its collector takes. */
    public function share(): float
    {
        return $this->results->median($this->stock, 'collector') / $this->results->median($this->stock, 'cpu');
    }
}
