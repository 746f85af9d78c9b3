<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Program\Catalog;
use Bench\Statistics;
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
        return self::section('Automatic mode against stock PHP', $this->automatic() . $this->overall())
            . self::section("The report's plan", (string) $this->plans())
            . self::section('Every variant', implode('', array_map($this->variants(...), $this->programs)));
    }

    private static function section(string $title, string $body): string
    {
        return $body === '' ? '' : "### $title\n\n$body";
    }

    /** @return list<ProgramRuns> */
    private function with(Variant $variant): array
    {
        return array_values(array_filter($this->programs, fn (ProgramRuns $runs): bool => $runs->has($variant)));
    }

    private function automatic(): Table
    {
        $table = new Table('Program', 'Role', 'Collector time', 'CPU time', 'Peak memory', 'Longest pause', 'Misses');
        foreach ($this->with(Variant::Auto) as $runs) {
            $isLarge = $runs->program->hasLargeLiveHeap();
            $collector = $runs->overStock(Variant::Auto, 'collector');
            $pause = $runs->overStock(Variant::Auto, 'longest');
            $misses = array_keys(array_filter([
                'collector time' => $collector > ($isLarge ? 1 / 3 : 1.2),
                'memory' => $runs->memory(Variant::Auto) > 1.35,
                'pause' => $pause > 1.5 && $runs->median(Variant::Auto, 'longest') >= 0.010,
            ]));
            $table->add(
                $runs->program->value,
                $runs->program->role(),
                $isLarge ? Format::ratio($runs->gain(Variant::Auto)) . ' less' : Format::ratio($collector),
                Format::ratio($runs->overStock(Variant::Auto, 'cpu')),
                Format::ratio($runs->memory(Variant::Auto)),
                Format::ratio($pause) . ', ' . Format::time($runs->median(Variant::Auto, 'longest')),
                $misses === [] ? 'none' : '**' . implode(', ', $misses) . '**',
            );
        }

        return $table;
    }

    private function overall(): Targets
    {
        $targets = new Targets();
        $gains = [];
        foreach ($this->with(Variant::Auto) as $runs) {
            if ($runs->program->hasLargeLiveHeap()) {
                $gains[] = $runs->gain(Variant::Auto);
            }
        }
        if ($gains !== []) {
            $mean = Statistics::geometricMean($gains);
            $measure = 'Collector time, geometric mean of ' . count($gains) . ' large live heaps';
            $targets->add($measure, Format::ratio($mean) . ' less', 'at least 5x', $mean >= 5);
        }

        return $targets;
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
            'Median pause',
            'Longest',
            'Peak heap',
            'Peak resident',
        );
        foreach ($runs->jobs as $job) {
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
                Format::time($median('longest')),
                Format::memory($median('heap')),
                Format::memory($median('resident')),
            );
        }

        return "**{$runs->program->value}**, output checksum `{$runs->checksum()}` in every run\n\n$table"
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
