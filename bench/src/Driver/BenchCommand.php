<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Output\Chart;
use Bench\Output\Conditions;
use Bench\Output\Docs;
use Bench\Output\PauseChart;
use Bench\Program\Catalog;
use Bench\Suite;
use RuntimeException;
use Symfony\Component\Console\Input\InputInterface;
use Symfony\Component\Console\Output\OutputInterface;
use Symfony\Component\Console\SingleCommandApplication;
use Symfony\Component\Console\Style\SymfonyStyle;

final class BenchCommand extends SingleCommandApplication
{
    /** A program that nothing was tuned on. */
    private const CHARTED = Catalog::PDepend;

    protected function configure(): void
    {
        $this->setDescription('Measures gcignore beside stock PHP and prints the results as Markdown');
        Options::define($this);
    }

    protected function execute(InputInterface $input, OutputInterface $output): int
    {
        $options = new Options($input);
        $progress = (new SymfonyStyle($input, $output))->getErrorStyle();
        $usual = $this->runner($options->php, $options, $progress);

        if ($options->printsCommands) {
            $this->printCommands($usual, $options);

            return self::SUCCESS;
        }
        foreach ($options->suites as $suite) {
            $start = time();
            $runner = $suite === 'arrays-8.5' ? $this->runner('8.5', $options, $progress) : $usual;
            $markdown = Conditions::describe($runner) . $this->tables($suite, $runner, $options);
            echo "## $suite\n\n$markdown";
            if ($options->writesDocs) {
                Docs::writeTables($suite, $markdown);
            }
            $progress->writeln(sprintf('The suite %s took %d s', $suite, time() - $start));
        }

        return self::SUCCESS;
    }

    private function runner(string $php, Options $options, OutputInterface $progress): Runner
    {
        $progress->writeln('Building');
        $build = Build::make($php, $php === $options->php ? $options->module : null);

        return new Runner(new Php($build, $options->ini, $options->scale), $options->rounds, $progress);
    }

    private function tables(string $suite, Runner $runner, Options $options): string
    {
        return match ($suite) {
            'pauses' => (string) new Suite\PauseSuite($runner),
            'pieces' => Suite\PieceSuite::run($runner),
            'http' => Suite\HttpSuite::run($runner),
            'late' => Suite\LateSuite::run($runner),
            'limits' => Suite\LimitSuite::run($runner),
            'costly' => Suite\CostlySuite::run($runner),
            'arrays', 'arrays-8.5' => Suite\ArraySuite::run($runner),
            'requests' => Suite\RequestSuite::run($runner),
            'ignore' => Suite\IgnoreSuite::run($runner),
            'freeze' => Suite\FreezeSuite::run($runner),
            'analyze' => Suite\AnalyzeSuite::run($runner),
            'verdict' => Suite\VerdictSuite::run($runner, $options->programs),
            'overhead' => Suite\OverheadSuite::run($runner),
            default => $this->programs($runner, $options),
        };
    }

    private function programs(Runner $runner, Options $options): string
    {
        $programs = Suite\ProgramSuite::run($runner, $options->programs, $options->variants);
        if ($options->writesDocs) {
            Docs::writeChart('auto', Chart::draw($programs));
            Docs::writeChart('pauses', PauseChart::draw(array_column($programs, null, 'name')[self::CHARTED->value]));
        }

        return (string) new Suite\ProgramTables($programs);
    }

    private function printCommands(Runner $runner, Options $options): void
    {
        $jobs = new Suite\ProgramJobs($runner);
        foreach ($options->programs as $program) {
            foreach ($options->variants ?? $jobs->usualVariants($program) as $variant) {
                $job = $jobs->job($program, $variant) ?? throw new RuntimeException("No plan for $program->value");
                echo implode(' ', array_map(escapeshellarg(...), $runner->php->command($job))), "\n";
            }
        }
    }
}
