<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Program\Catalog;
use Bench\Variant;

/** The real programs' results as Markdown. */
final class ProgramTables
{
    /** @param list<ProgramRuns> $programs */
    public function __construct(private readonly array $programs)
    {
    }

    public function __toString(): string
    {
        $automatic = $this->with(Variant::Auto);
        $headline = AutomaticTables::headline($automatic) . AutomaticTables::mean($automatic);
        $limited = AutomaticTables::limited($this->with(Variant::Limited));
        $whole = AutomaticTables::whole($this->with(Variant::Auto, Variant::Whole));
        $explicit = AutomaticTables::explicit($this->with(Variant::Explicit));

        return self::section('Automatic mode against stock PHP', $headline)
            . self::section('Under a memory limit', (string) $limited)
            . self::section('Slices against whole pauses', (string) $whole)
            . self::section('Workers with `explicit_full` left on', (string) $explicit)
            . self::section("The report's plan", (string) $this->plans())
            . self::section('Every variant', implode('', array_map($this->variants(...), $this->programs)));
    }

    private static function section(string $title, string $body): string
    {
        return $body === '' ? '' : "### $title\n\n$body";
    }

    /** @return list<ProgramRuns> */
    private function with(Variant ...$variants): array
    {
        $hasAll = fn (ProgramRuns $runs): bool => array_filter($variants, $runs->has(...)) === $variants;

        return array_values(array_filter($this->programs, $hasAll));
    }

    private function plans(): Table
    {
        $table = new Table('Program', 'Collector time', 'Against hand', 'Met', 'Classes frozen');
        foreach ($this->with(Variant::Plan) as $runs) {
            $gain = $runs->gain(Variant::Plan);
            $overHand = $runs->has(Variant::Hand) ? fdiv($runs->gain(Variant::Hand), $gain) : INF;
            $classes = array_map(class_basename(...), $runs->jobs[Variant::Plan->value]->plannedClasses);
            $table->add(
                $runs->program->value,
                Format::ratio($gain) . ' less',
                Format::ratio($overHand),
                Targets::verdict($gain >= 4 || $overHand <= 1.25),
                implode(', ', $classes),
            );
        }

        return $table;
    }

    private function variants(ProgramRuns $runs): string
    {
        $table = new Table(
            'Variant',
            'CPU',
            'Collector',
            'In calls',
            'Gain',
            'Collections',
            'Median',
            '99%',
            'Longest',
            'Peak heap',
            'Peak resident',
        );
        foreach (array_filter($runs->jobs, fn (Job $job): bool => $runs->finished($job->variant)) as $job) {
            $median = fn (string $figure): float => $runs->median($job->variant, $figure);
            $full = $job->variant->loadsExtension() ? $median('full') : 0;
            $table->add(
                $job->variant->value,
                Format::time($median('cpu')),
                Format::time($median('collector')),
                Format::time($median('calls')),
                $job->variant === Variant::Off ? '-' : Format::ratio($runs->gain($job->variant)),
                number_format($median('collections')) . ($full > 0 ? " ($full full)" : ''),
                Format::time($median('median')),
                Format::time($median('p99')),
                Format::time($median('longest')),
                Format::memory($median('heap')),
                Format::memory($median('resident')),
            );
        }

        return "**{$runs->program->value}**, output checksum `$runs->checksum` in every run\n\n$table"
            . $this->frozenWorker($runs);
    }

    private function frozenWorker(ProgramRuns $runs): Targets
    {
        $targets = new Targets();
        if ($runs->program === Catalog::Laravel && $runs->has(Variant::Freeze)) {
            $frozen = $runs->median(Variant::Freeze, 'collector');
            $stock = $runs->median(Variant::Stock, 'collector');
            $targets->shorter('Collector time, frozen after boot', $frozen, $stock, 5);
            $memory = $runs->memory(Variant::Freeze);
            $targets->add('Peak memory, frozen after boot', Format::ratio($memory), 'at most 1.05x', $memory <= 1.05);
        }

        return $targets;
    }
}
