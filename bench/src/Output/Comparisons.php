<?php

declare(strict_types=1);

namespace Bench\Output;

use Bench\Driver\Job;
use Bench\Statistics;
use Bench\Suite\Comparison;
use Closure;

/** The tables that set jobs against stock PHP. */
final class Comparisons
{
    /** A ratio to less collector time than this, in seconds, says nothing. */
    private const MEASURABLE = 0.001;

    /** @param array<Comparison> $comparisons */
    public static function each(array $comparisons): Table
    {
        $table = new Table('Program', 'Share', 'Collector', 'CPU', 'Memory', 'Pause, stock', 'Pause');
        foreach ($comparisons as $comparison) {
            $pause = fn (Job $job): string => $comparison->results->finished($job)
                ? Format::time($comparison->results->median($job, 'longest'))
                : '**dies**';
            $ratios = $comparison->finished() ? self::ratios($comparison) : ['-', '-', '-', '-'];
            $table->add($comparison->name, ...[...$ratios, $pause($comparison->stock), $pause($comparison->job)]);
        }

        return $table;
    }

    /** @param array<string, array<Comparison>> $groups by name */
    public static function summary(array $groups): Table
    {
        $measures = [
            'CPU time' => fn (Comparison $one): float => $one->ratio('cpu'),
            'peak memory' => fn (Comparison $one): float => $one->memory(),
        ];
        $table = new Table('Against stock', 'Median', 'Worst', 'Best');
        foreach ($groups as $group => $comparisons) {
            $finished = array_filter($comparisons, fn (Comparison $one): bool => $one->finished());
            $dead = implode(', ', array_column(array_diff_key($comparisons, $finished), 'name'));
            foreach ($measures as $measure => $ratio) {
                [$median, $worst, $best] = self::extremes($finished, $ratio, Format::ratio(...));
                $table->add("$group, $measure", $median, $dead === '' ? $worst : "**dies**: $dead", $best);
            }
            $pause = fn (Comparison $one): float => $one->results->median($one->job, 'longest');
            $stock = fn (Comparison $one): float => $one->results->median($one->stock, 'longest');
            $table->add("$group, longest pause", ...array_map(
                fn (string $own, string $other): string => "$own; stock $other",
                self::extremes($finished, $pause, Format::time(...)),
                self::extremes($finished, $stock, Format::time(...)),
            ));
        }

        return $table;
    }

    /** @return list<string> */
    private static function ratios(Comparison $comparison): array
    {
        if ($comparison->results->has($comparison->stock, 'shortened')) {
            return ['-', '-', '-', Format::ratio($comparison->memory())];
        }
        $collects = $comparison->results->median($comparison->stock, 'collector') >= self::MEASURABLE;

        return [
            Format::percent($comparison->share()),
            $collects ? Format::gain($comparison->ratio('collector')) : '-',
            Format::spread($comparison->ratios('cpu'), Format::ratio(...)),
            Format::ratio($comparison->memory()),
        ];
    }

    /**
     * @param array<Comparison> $comparisons
     * @param Closure(Comparison): float $measure
     * @param Closure(float): string $format
     * @return array{string, string, string} the median, the greatest and the least
     */
    private static function extremes(array $comparisons, Closure $measure, Closure $format): array
    {
        $values = array_map($measure, array_column($comparisons, null, 'name'));
        if ($values === []) {
            return ['-', '-', '-'];
        }
        $named = fn (float $value): string => $format($value) . ' (' . array_search($value, $values, true) . ')';

        return [$format(Statistics::median(array_values($values))), $named(max($values)), $named(min($values))];
    }
}
