<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Program\Catalog;
use Bench\Statistics;
use Bench\Variant;

/** The real programs in automatic mode, each figure against its target. */
final class AutomaticTables
{
    /** @param list<ProgramRuns> $programs */
    public static function headline(array $programs): Table
    {
        $table = new Table(
            'Program',
            'Role',
            'Collector time',
            'CPU time',
            'Peak memory',
            'Longest pause',
            'Against stock',
            '99% of pauses',
            'Misses',
        );
        foreach ($programs as $runs) {
            $isLarge = $runs->program->hasLargeLiveHeap();
            // Laravel's pauses are under the budget in stock PHP.
            $hasLongPauses = $isLarge && $runs->program !== Catalog::Laravel;
            $table->add(
                $runs->name,
                $runs->program->role(),
                $runs->againstStock(Variant::Auto, 'collector'),
                Format::ratio($runs->overStock(Variant::Auto, 'cpu')),
                Format::ratio($runs->memory(Variant::Auto)),
                $runs->time(Variant::Auto, 'longest'),
                $runs->againstStock(Variant::Auto, 'longest', 'shorter'),
                $runs->time(Variant::Auto, 'p99'),
                Targets::misses([
                    'collector time' => $isLarge && $runs->gain(Variant::Auto) < 3,
                    'CPU time' => $runs->overStock(Variant::Auto, 'cpu') > 1.05,
                    'memory' => $runs->memory(Variant::Auto) > 1.3,
                    '10x shorter' => $hasLongPauses && $runs->overStock(Variant::Auto, 'longest') > 1 / 10,
                    ...$runs->pauseMisses(Variant::Auto),
                ]),
            );
        }

        return $table;
    }

    /** @param list<ProgramRuns> $programs */
    public static function mean(array $programs): Targets
    {
        $targets = new Targets();
        $core = array_values(array_filter($programs, fn (ProgramRuns $runs): bool => $runs->program->isCore()));
        if ($core !== []) {
            $gains = array_map(fn (ProgramRuns $runs): float => $runs->gain(Variant::Auto), $core);
            $mean = Statistics::geometricMean($gains);
            $measure = 'Collector time, geometric mean of ' . implode(', ', array_column($core, 'name'));
            $targets->add($measure, Format::ratio($mean) . ' less', 'at least 8.3x', $mean >= 8.3);
        }

        return $targets;
    }

    /** @param list<ProgramRuns> $programs */
    public static function limited(array $programs): Table
    {
        $table = new Table('Program', '`memory_limit`', 'Collector time', 'CPU time', 'Longest pause', 'Misses');
        foreach ($programs as $runs) {
            $limit = (string) $runs->jobs[Variant::Limited->value]->limit;
            if (!$runs->finished(Variant::Limited)) {
                $table->add($runs->name, $limit, '-', '-', '-', '**dies**');
                continue;
            }
            $table->add(
                $runs->name,
                $limit,
                $runs->againstStock(Variant::Limited, 'collector'),
                Format::ratio($runs->overStock(Variant::Limited, 'cpu')),
                $runs->time(Variant::Limited, 'longest'),
                Targets::misses([
                    'collector time' => $runs->program->hasLargeLiveHeap() && $runs->gain(Variant::Limited) < 5,
                    ...$runs->pauseMisses(Variant::Limited),
                ]),
            );
        }

        return $table;
    }

    /** @param list<ProgramRuns> $programs */
    public static function whole(array $programs): Table
    {
        $table = new Table('Program', 'Longest pause, whole', 'In slices', 'Collector time, slices over whole', 'Met');
        foreach ($programs as $runs) {
            $table->add(
                $runs->name,
                $runs->time(Variant::Whole, 'longest'),
                $runs->time(Variant::Auto, 'longest'),
                Format::ratio($runs->overWhole()),
                Targets::verdict($runs->overWhole() <= 1.2),
            );
        }

        return $table;
    }

    /** @param list<ProgramRuns> $programs */
    public static function explicit(array $programs): Table
    {
        $table = new Table('Program', 'Collector time', 'CPU time', 'At most 1.1x', 'The aim: 5x less');
        foreach ($programs as $runs) {
            $table->add(
                $runs->name,
                $runs->againstStock(Variant::Explicit, 'collector'),
                Format::ratio($runs->overStock(Variant::Explicit, 'cpu')),
                Targets::verdict($runs->overStock(Variant::Explicit, 'collector') <= 1.1),
                Targets::verdict($runs->gain(Variant::Explicit) >= 5),
            );
        }

        return $table;
    }
}
