<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Output\Chart;
use Bench\Output\Conditions;
use Bench\Output\Docs;
use Bench\Suite\AnalyzeSuite;
use Bench\Suite\FreezeSuite;
use Bench\Suite\IgnoreSuite;
use Bench\Suite\OverheadSuite;
use Bench\Suite\ProgramJobs;
use Bench\Suite\ProgramSuite;
use Bench\Suite\ProgramTables;
use RuntimeException;
use Symfony\Component\Console\Input\InputInterface;
use Symfony\Component\Console\Output\OutputInterface;
use Symfony\Component\Console\SingleCommandApplication;
use Symfony\Component\Console\Style\SymfonyStyle;

final class BenchCommand extends SingleCommandApplication
{
    protected function configure(): void
    {
        $this->setDescription('Measures gcignore beside stock PHP and prints the results as Markdown');
        Options::define($this);
    }

    protected function execute(InputInterface $input, OutputInterface $output): int
    {
        $options = new Options($input);
        $progress = (new SymfonyStyle($input, $output))->getErrorStyle();
        $progress->writeln('Building');
        $php = new Php($options->module ?? Build::extension(), Build::meter(), $options->ini, $options->scale);
        $runner = new Runner($php, $options->rounds, $progress);

        if ($options->printsCommands) {
            $this->printCommands($php, new ProgramJobs($runner), $options);

            return self::SUCCESS;
        }
        foreach ($options->suites as $suite) {
            $markdown = Conditions::describe($options->rounds, $options->scale) . match ($suite) {
                'ignore' => IgnoreSuite::run($runner),
                'overhead' => OverheadSuite::run($runner),
                'freeze' => FreezeSuite::run($runner),
                'analyze' => AnalyzeSuite::run($runner),
                default => $this->programs($runner, $options),
            };
            echo "## $suite\n\n$markdown";
            if ($options->writesDocs) {
                Docs::writeTables($suite, $markdown);
            }
        }

        return self::SUCCESS;
    }

    private function programs(Runner $runner, Options $options): string
    {
        $programs = ProgramSuite::run($runner, $options->programs, $options->variants);
        $tables = (string) new ProgramTables($programs);
        if ($options->writesDocs) {
            Docs::writeChart(Chart::draw($programs));
        }

        return $tables;
    }

    private function printCommands(Php $php, ProgramJobs $jobs, Options $options): void
    {
        foreach ($options->programs as $program) {
            foreach ($options->variants as $variant) {
                $job = $jobs->job($program, $variant) ?? throw new RuntimeException("No plan for $program->value");
                echo implode(' ', array_map(escapeshellarg(...), $php->command($job))), "\n";
            }
        }
    }
}
