<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Sample\Sample;
use Bench\Variant;

/** Heaps that are hard to collect in slices. */
final class PauseSuite
{
    private readonly Runs $sessions;
    private readonly Runs $larger;
    /** @var list<Runs> */
    private readonly array $all;

    public function __construct(private readonly Runner $runner)
    {
        $this->sessions = $this->measure(Sample::Sessions);
        $this->all = [
            $this->sessions,
            $this->measure(Sample::Pocketmine, ['gcignore.explicit_full=0']),
            $this->measure(Sample::ManyFibers),
            $this->measure(Sample::StaticTable),
        ];
        $larger = new Job(Sample::Sessions->value, Variant::Auto, 10);
        $this->larger = new Runs('sessions, ten times the heap', $runner->once($larger), $larger);
    }

    public function __toString(): string
    {
        $longest = $this->sessions->median(Variant::Auto, 'longest');
        $targets = new Targets();
        $targets->shorter('Longest pause, sessions', $longest, $this->sessions->median(Variant::Stock, 'longest'), 30);
        $larger = $this->larger->median(Variant::Auto, 'longest');
        $targets->within('The same at ten times the heap', $larger, $longest, 1.5);

        return $targets . $this->pauses() . $this->gaps();
    }

    /** @param list<string> $ini */
    private function measure(Sample $sample, array $ini = []): Runs
    {
        $this->runner->once(
            $stock = new Job($sample->value, Variant::Stock),
            $whole = new Job($sample->value, Variant::Whole, ini: $ini),
        );
        $auto = new Job($sample->value, Variant::Auto, ini: $ini);

        return new Runs($sample->value, $this->runner->interleave($auto), $stock, $whole, $auto);
    }

    private function pauses(): Table
    {
        $table = new Table(
            'Program',
            'Longest, stock',
            'Whole pauses',
            'Automatic',
            '99%',
            'Collector time over whole',
            'Peak memory',
            'Misses',
        );
        foreach ($this->all as $runs) {
            $table->add(
                $runs->name,
                $runs->time(Variant::Stock, 'longest'),
                $runs->time(Variant::Whole, 'longest'),
                $runs->time(Variant::Auto, 'longest'),
                $runs->time(Variant::Auto, 'p99'),
                Format::ratio($runs->overWhole()),
                Format::ratio($runs->memory(Variant::Auto)),
                Targets::misses([
                    ...$runs->pauseMisses(Variant::Auto),
                    'collector time' => $runs->overWhole() > 1.2,
                    'memory' => $runs->memory(Variant::Auto) > 1.3,
                ]),
            );
        }

        return $table;
    }

    private function gaps(): Table
    {
        $table = new Table(
            'Program',
            'Variant',
            "The meter's longest pause",
            'Longest tick, opening',
            'Longest tick, serving',
            'The same by the wall clock',
        );
        foreach ([$this->sessions, $this->larger, $this->all[1]] as $runs) {
            foreach (array_filter([Variant::Stock, Variant::Auto], $runs->has(...)) as $variant) {
                $time = fn (string $figure): string => $runs->time($variant, $figure);
                $times = array_map($time, ['longest', 'opening_gap', 'serving_gap', 'serving_wall_gap']);
                $table->add($runs->name, $variant->value, ...$times);
            }
        }

        return $table;
    }
}
