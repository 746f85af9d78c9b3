<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Limit;
use Bench\Driver\Runner;
use Bench\Output\Table;
use Bench\Output\Targets;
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
        $this->table = new Table('Program', "Stock's least", 'Limits tried', 'Automatic mode dies at', 'Met');
    }

    public static function run(Runner $runner): string
    {
        $suite = new self($runner);
        $suite->memory(Sample::DroppedThenRows, 1);
        $suite->memory(Sample::MediumLived, 0.3);
        $suite->memory(Sample::Sawtooth, 0.2);
        $suite->memory(Catalog::Amphp, 0.1);
        $suite->memory(Catalog::ParserChurn, 0.2);
        $suite->memory(Catalog::Eloquent, 0.2);
        $suite->sweep(Sample::RingOfFiles, 0.7, Limit::descriptors(...), 64, 1024);
        $suite->sweep(Sample::OpenFiles, 0.1, Limit::descriptors(...), 64, self::MOST_DESCRIPTORS);

        return (string) $suite->table;
    }

    /** Stock PHP needs no less than the peak of what it uses, and no more than the peak of what it has mapped. */
    private function memory(Sample|Catalog $program, float $scale): void
    {
        $stock = new Job($program->value, Variant::Stock, $scale);
        $peak = fn (string $figure): float => $this->runner->once($stock)->median($stock, $figure) / 2 ** 20;
        $this->sweep($program, $scale, Limit::mebibytes(...), (int) $peak('heap'), (int) ceil($peak('chunks')));
    }

    /**
     * @param Closure(int): Limit $limit
     * @param int $tooLow and $enough bound the search for stock PHP's least
     */
    private function sweep(Sample|Catalog $program, float $scale, Closure $limit, int $tooLow, int $enough): void
    {
        $job = fn (Variant $variant, int $amount): Job
            => new Job($program->value, $variant, $scale, limit: $limit($amount));
        while ($enough - $tooLow > 1) {
            $middle = intdiv($tooLow + $enough, 2);
            $probe = $job(Variant::Stock, $middle);
            if ($this->runner->once($probe)->finished($probe)) {
                $enough = $middle;
            } else {
                $tooLow = $middle;
            }
        }
        $stock = $job(Variant::Stock, $enough);
        if (!$this->runner->once($stock)->finished($stock)) {
            throw new RuntimeException("Found no limit for {$stock->name()}");
        }

        $amounts = array_unique(array_map(fn (float $factor): int => (int) ceil($enough * $factor), self::FACTORS));
        $deaths = [];
        foreach ($amounts as $amount) {
            $auto = $job(Variant::Auto, $amount);
            if (!(new Runs($program->value, $this->runner->once($auto), $stock, $auto))->finished(Variant::Auto)) {
                $deaths[] = $auto->limit;
            }
        }
        $this->table->add(
            $program->value,
            (string) $stock->limit,
            count($amounts) . ', up to ' . $limit((int) end($amounts)),
            implode('; ', $deaths) ?: 'none',
            Targets::verdict($deaths === []),
        );
    }
}
