<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Statistics;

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

    /** One death is enough to know. */
    public function needsRound(Job $job, int $round): bool
    {
        return $this->finished($job) && count($this->rounds[$job->name()] ?? []) < $round;
    }

    /** Only a job that has finished in every round has figures. */
    public function finished(Job $job): bool
    {
        return !isset($this->dead[$job->name()]);
    }

    /** @return non-empty-list<float|int|string> one value for each round */
    public function all(Job $job, string $figure): array
    {
        return array_map(fn (array $figures): float|int|string => $figures[$figure], $this->rounds[$job->name()]);
    }

    public function median(Job $job, string $figure): float
    {
        return Statistics::median(array_map(floatval(...), $this->all($job, $figure)));
    }

    public function ratio(Job $numerator, Job $denominator, string $figure): float
    {
        return fdiv($this->median($numerator, $figure), $this->median($denominator, $figure));
    }
}
