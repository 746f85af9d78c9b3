<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Results;
use Bench\Driver\Runner;
use Bench\Output\Format;
use Bench\Output\Section;
use Bench\Output\Table;
use Bench\Sample\Sample;
use Bench\Variant;

/** The longest pauses on large heaps. */
final class PauseSuite
{
    private const PIECES = [
        Sample::DeadTree, Sample::DeadWithDestructors, Sample::ObjectStorage, Sample::WeakMap, Sample::Unserialized,
    ];

    public static function run(Runner $runner): Section
    {
        $programs = array_column([Sample::Sessions, Sample::Pocketmine, Sample::ManyFibers], 'value');

        // Stock PHP would take many minutes for the larger heap.
        return self::measure($runner, ProgramSuite::jobs($programs, [Variant::Auto]), [
            'sessions, ten times the heap' => new Job(Sample::Sessions->value, Variant::Auto, 10),
        ]);
    }

    public static function withJit(Runner $runner): Section
    {
        return self::measure($runner, [
            'sessions' => new Job(Sample::Sessions->value, Variant::Auto),
            'sessions, tracing JIT' => new Job(Sample::Sessions->value, Variant::Auto, usesJit: true),
        ]);
    }

    /** A short interval makes sure that a full collection meets the piece. */
    public static function pieces(Runner $runner): Section
    {
        $names = array_column(self::PIECES, 'value');
        $job = fn (string $name): Job => new Job($name, Variant::Auto, ini: ['gcignore.full_interval=0.1']);

        return self::measure($runner, array_combine($names, array_map($job, $names)));
    }

    /**
     * @param array<string, Job> $compared
     * @param array<string, Job> $alone the long ones, which start first
     */
    private static function measure(Runner $runner, array $compared, array $alone = []): Section
    {
        $stocks = array_map(fn (Job $job): Job => $job->stock(), $compared);
        $results = $runner->run(...array_values($alone), ...array_values($stocks), ...array_values($compared));

        $table = new Table('Program', 'Pause, stock', 'Pause', '99% of pauses', 'Longest turn', 'Memory');
        foreach ($compared as $name => $job) {
            $memory = Format::ratio((new Comparison($name, $results, $stocks[$name], $job))->memory());
            $stock = Format::time($results->median($stocks[$name], 'longest'));
            $table->add($name, $stock, ...[...self::times($results, $job), $memory]);
        }
        foreach ($alone as $name => $job) {
            $table->add($name, '-', ...[...self::times($results, $job), '-']);
        }

        return new Section((string) $table);
    }

    /** @return list<string> */
    private static function times(Results $results, Job $job): array
    {
        $time = fn (string $figure): string => Format::time($results->median($job, $figure));

        return [$time('longest'), $time('p99'), $results->has($job, 'turn') ? $time('turn') : '-'];
    }
}
