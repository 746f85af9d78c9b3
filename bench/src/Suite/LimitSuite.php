<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Limit;
use Bench\Driver\Runner;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Program\Catalog;
use Bench\Sample\Sample;
use Bench\Variant;
use Closure;
use RuntimeException;

/** Finds the least limit under which stock PHP finishes a program, and runs automatic mode from there upward. */
final class LimitSuite
{
    private const FACTORS = [1, 1.05, 1.15, 1.3, 1.6];
    private const MOST_DESCRIPTORS = 8192;

    private readonly Table $table;

    private function __construct(private readonly Runner $runner)
    {
        $this->table = new Table('Program', "Stock's least", 'Automatic mode dies at');
    }

    public static function run(Runner $runner): Section
    {
        $suite = new self($runner);
        $suite->memory(Sample::DroppedThenRows, 1);
        $suite->memory(Sample::MediumLived, 0.6);
        $suite->memory(Sample::Sawtooth, 0.4);
        $suite->memory(Catalog::Amphp, 0.1);
        $suite->memory(Catalog::ParserChurn, 0.4);
        $suite->memory(Catalog::Eloquent, 0.2);
        $suite->sweep(Sample::RingOfFiles, 0.7, Limit::descriptors(...), 64, 1024);
        $suite->sweep(Sample::OpenFiles, 0.1, Limit::descriptors(...), 64, self::MOST_DESCRIPTORS);

        return new Section((string) $suite->table);
    }

    /** Stock PHP needs no less than the peak of what it uses, and no more than the peak of what it has mapped. */
    private function memory(Sample|Catalog $program, float $scale): void
    {
        $results = $this->runner->run($stock = new Job($program->value, Variant::Stock, $scale));
        $peak = fn (string $figure): float => $results->median($stock, $figure) / 2 ** 20;
        $this->sweep($program, $scale, Limit::mebibytes(...), (int) $peak('heap'), (int) ceil($peak('chunks')));
    }

    /**
     * @param Closure(int): Limit $limit
     * @param int $tooLow and $enough bound the search for stock PHP's least
     */
    private function sweep(Sample|Catalog $program, float $scale, Closure $limit, int $tooLow, int $enough): void
    {
        $job = fn (float $amount): Job
            => new Job($program->value, Variant::Auto, $scale, limit: $limit((int) ceil($amount)));
        while ($enough - $tooLow > 1) {
            $middle = intdiv($tooLow + $enough, 2);
            $probe = $job($middle)->stock();
            if ($this->runner->run($probe)->finished($probe)) {
                $enough = $middle;
            } else {
                $tooLow = $middle;
            }
        }
        $stock = $job($enough)->stock();
        $tries = array_map(fn (float $factor): Job => $job($enough * $factor), self::FACTORS);
        $results = $this->runner->run($stock, ...$tries);
        if (!$results->finished($stock)) {
            throw new RuntimeException("Found no limit for {$stock->name()}");
        }
        $results->requireSameOutput($stock, ...$tries);

        $deaths = array_column(array_filter($tries, fn (Job $try): bool => !$results->finished($try)), 'limit');
        $this->table->add($program->value, (string) $stock->limit, implode('; ', array_unique($deaths)) ?: 'none');
    }
}
