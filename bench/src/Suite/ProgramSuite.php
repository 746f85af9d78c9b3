<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Output\Chart;
use Bench\Output\Comparisons;
use Bench\Output\PauseChart;
use Bench\Output\Section;
use Bench\Program\Catalog;
use Bench\Variant;
use Symfony\Component\Console\Output\OutputInterface;

/** The corpus of real programs. */
final class ProgramSuite
{
    public static function run(Runner $runner): Section
    {
        $corpus = Comparison::run($runner, self::corpus());

        return new Section(
            Comparisons::summary([count($corpus) . ' programs' => $corpus]) . Comparisons::each($corpus),
            ['auto.svg' => Chart::draw($corpus), 'pauses.svg' => PauseChart::draw($corpus[Catalog::PDepend->value])],
        );
    }

    /** The line of each program goes only to the terminal. */
    public static function summary(Runner $runner, bool $withLoops): Section
    {
        $groups = ['Corpus' => Comparison::run($runner, self::corpus())];
        if ($withLoops) {
            $groups['Costly'] = Comparison::run($runner, CostlySuite::jobs());
        }
        $lines = Comparisons::each(array_merge(...array_values($groups)));
        $runner->progress->write((string) $lines, false, OutputInterface::OUTPUT_RAW);

        return new Section((string) Comparisons::summary($groups));
    }

    /** @param array<string, Job> $jobs */
    public static function chosen(Runner $runner, array $jobs): string
    {
        return (string) Comparisons::each(Comparison::run($runner, $jobs));
    }

    /**
     * @param list<string> $programs real ones or samples
     * @param list<Variant> $variants
     * @return array<string, Job> by the name to show
     */
    public static function jobs(array $programs, array $variants): array
    {
        $jobs = [];
        foreach ($programs as $program) {
            foreach ($variants as $variant) {
                $name = $variants === [Variant::Auto] ? $program : "$program, $variant->value";
                $ini = $variant->isAutomatic() ? Advice::settings($program) : [];
                $jobs[$name] = new Job($program, $variant, ini: $ini);
            }
        }

        return $jobs;
    }

    /** @return array<string, Job> */
    private static function corpus(): array
    {
        return self::jobs(array_column(Catalog::cases(), 'value'), [Variant::Auto]);
    }
}
