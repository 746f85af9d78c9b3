<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Bare;
use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Table;
use Bench\Output\Targets;
use Bench\Program\Catalog;
use Bench\Sample\Sample;
use Bench\Variant;

/** Big arrays in each place that can hold one, and what looking for them costs a program that has none. */
final class ArraySuite
{
    private const PLACES = [
        Sample::InGlobal, Sample::InLocal, Sample::InStaticProperty, Sample::InStaticVariable, Sample::InHiddenObject,
    ];
    private const LOOPS = [Sample::ForeachRows, Sample::ForeachHeldRows, Sample::ForeachObjects];

    public static function run(Runner $runner): string
    {
        $targets = new Targets();
        self::rowsOfRows($runner, $targets);
        self::withoutOne($runner, $targets, Sample::SmallArray, 0.1);
        self::withoutOne($runner, $targets, Catalog::CommonMark, 0.03);

        return self::places($runner) . self::loops($runner) . $targets;
    }

    private static function places(Runner $runner): Table
    {
        $table = new Table(
            'Program',
            'Collector, stock',
            'Automatic',
            'Gain',
            'At ten times the array',
            'Longest pause',
            'At ten times',
            'Misses',
        );
        // To stock PHP the places are all the same.
        $runner->once($stock = new Job(Sample::InLocal->value, Variant::Stock));
        foreach (self::PLACES as $sample) {
            $runner->interleave($auto = new Job($sample->value, Variant::Auto));
            $results = $runner->once($larger = new Job($sample->value, Variant::Auto, 10));
            $runs = new Runs($sample->value, $results, $stock, $auto);
            $growth = $results->ratio($larger, $auto, 'collector');
            $table->add(...[
                ...self::gain($runs),
                Format::ratio($growth),
                $runs->time(Variant::Auto, 'longest'),
                Format::time($results->median($larger, 'longest')),
                Targets::misses([
                    'collector time' => $runs->gain(Variant::Auto) < 25,
                    'flat' => $growth > 2,
                    ...$runs->pauseMisses(Variant::Auto),
                ]),
            ]);
        }

        return $table;
    }

    private static function loops(Runner $runner): Table
    {
        $table = new Table('Program', 'Collector, stock', 'Automatic', 'Gain', 'Target', 'Longest pause', 'Misses');
        $mayGain = version_compare($runner->php->build->version, '8.5', '<');
        foreach (self::LOOPS as $sample) {
            $jobs = [new Job($sample->value, Variant::Stock), new Job($sample->value, Variant::Auto)];
            $runs = new Runs($sample->value, $runner->once(...$jobs), ...$jobs);
            $least = $mayGain && $sample !== Sample::ForeachObjects ? 5 : 1;
            $table->add(...[
                ...self::gain($runs),
                $least === 1 ? 'no worse' : "{$least}x less",
                "{$runs->time(Variant::Auto, 'longest')} against {$runs->time(Variant::Stock, 'longest')}",
                Targets::misses([
                    'collector time' => $runs->gain(Variant::Auto) < $least,
                    ...$runs->pauseMisses(Variant::Auto),
                ]),
            ]);
        }

        return $table;
    }

    /** @return list<string> */
    private static function gain(Runs $runs): array
    {
        return [
            $runs->name,
            $runs->time(Variant::Stock, 'collector'),
            $runs->time(Variant::Auto, 'collector'),
            $runs->againstStock(Variant::Auto, 'collector'),
        ];
    }

    /** Stock PHP scans this array too fast for the gain to show whether it is skipped. */
    private static function rowsOfRows(Runner $runner, Targets $targets): void
    {
        $runner->once($stock = new Job(Sample::RowsOfRows->value, Variant::Stock));
        $results = $runner->interleave(
            $auto = new Job(Sample::RowsOfRows->value, Variant::Auto),
            $small = new Job(Sample::SmallArray->value, Variant::Auto),
        );
        $runs = new Runs(Sample::RowsOfRows->value, $results, $stock, $auto);
        $time = $runs->median(Variant::Auto, 'collector');
        $measure = '200 rows of 200 rows, collector time';
        $targets->within("$measure against stock PHP", $time, $runs->median(Variant::Stock, 'collector'), 1);
        $targets->within('The same against an array of one row', $time, $results->median($small, 'collector'), 1.5);
    }

    private static function withoutOne(Runner $runner, Targets $targets, Sample|Catalog $program, float $scale): void
    {
        $job = fn (Variant $variant): Job => new Job(Bare::PREFIX . $program->value, $variant, $scale);
        $counts = $runner->instructions($job(Variant::Auto), $job(Variant::Stock));
        $targets->instructions("No big array: $program->value, instructions", ...$counts);
    }
}
