<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** The last lines of a report. */
final class Verdict
{
    /** @param float|null $saving as a share of the run's time, if the verdict states one */
    private function __construct(public readonly string $attempt, public readonly ?float $saving)
    {
    }

    public static function of(string $report): self
    {
        if (preg_match('/^    Try:   (.+)\n(?:    Saves: about (\d+)% of the run)?/m', $report, $match) !== 1) {
            throw new RuntimeException("The report has no verdict:\n$report");
        }

        return new self($match[1], isset($match[2]) ? (int) $match[2] / 100 : null);
    }

    /** @return list<string> as name=value; none unless settings are all that it asks for */
    public function settings(): array
    {
        return preg_match('/^(gcignore\.\w+=\w+ ?)+$/', $this->attempt) === 1 ? explode(' ', $this->attempt) : [];
    }

    public function breaksCycle(): bool
    {
        return str_starts_with($this->attempt, 'breaking the cycle');
    }
}
