<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Statistics;
use RuntimeException;

/** The figures of every round of every job. */
final class Results
{
    /** @var array<string, non-empty-list<array<string, float|int|string>>> */
    private array $rounds = [];
    /** @var array<string, true> */
    private array $dead = [];

    /** @param array<string, float|int|string>|null $figures null if the job died of its limit */
    public function add(Job $job, ?array $figures): void
    {
        if ($figures === null) {
            $this->dead[$job->name()] = true;
        } else {
            $this->rounds[$job->name()][] = $figures;
        }
    }

    /** Only a job that has finished in every round has figures. */
    public function finished(Job $job): bool
    {
        return !isset($this->dead[$job->name()]);
    }

    public function has(Job $job, string $figure): bool
    {
        return isset($this->rounds[$job->name()][0][$figure]);
    }

    /** @return non-empty-list<float> one value for each round */
    public function all(Job $job, string $figure): array
    {
        return array_map(fn (array $figures): float => (float) $figures[$figure], $this->rounds[$job->name()]);
    }

    public function median(Job $job, string $figure): float
    {
        return Statistics::median($this->all($job, $figure));
    }

    /** @return array<string, float|int|string> the figures of the round whose longest pause is the median one */
    public function typicalRound(Job $job): array
    {
        $longest = $this->all($job, 'longest');
        asort($longest);

        return $this->rounds[$job->name()][array_keys($longest)[intdiv(count($longest), 2)]];
    }

    /** Throws unless the jobs printed the same whenever they finished. */
    public function requireSameOutput(Job ...$jobs): void
    {
        $checksums = [];
        foreach ($jobs as $job) {
            $checksums[$job->name()] = array_column($this->rounds[$job->name()] ?? [], 'checksum');
        }
        if (count(array_unique(array_merge(...array_values($checksums)))) > 1) {
            throw new RuntimeException('The output differs: ' . json_encode($checksums));
        }
    }
}
