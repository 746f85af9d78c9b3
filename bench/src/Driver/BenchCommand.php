<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Output\Docs;
use Bench\Suite\ProgramSuite;
use Symfony\Component\Console\Input\InputInterface;
use Symfony\Component\Console\Output\OutputInterface;
use Symfony\Component\Console\SingleCommandApplication;
use Symfony\Component\Console\Style\SymfonyStyle;

final class BenchCommand extends SingleCommandApplication
{
    /** @var array<string, Build> by PHP */
    private array $builds = [];

    protected function configure(): void
    {
        $this->setDescription('Measures gcignore beside stock PHP and prints the results as Markdown');
        Options::define($this);
    }

    protected function execute(InputInterface $input, OutputInterface $output): int
    {
        $options = new Options($input);
        $progress = (new SymfonyStyle($input, $output))->getErrorStyle();

        if ($options->programs !== []) {
            $this->runChosen(new Runner($this->php($options->conditions(null), $options), $progress), $options);
        }
        foreach ($options->suites as $suite) {
            $php = $this->php($options->conditions($suite), $options);
            $start = time();
            $section = $suite->run(new Runner($php, $progress));
            $markdown = $php->conditions->describe($php->build) . $section->markdown;
            echo "## $suite->value\n\n$markdown";
            if ($options->writesDocs) {
                Docs::write($suite, $markdown, $section->charts);
            }
            $progress->writeln(sprintf('The suite %s took %d s', $suite->value, time() - $start));
        }

        return self::SUCCESS;
    }

    private function php(Conditions $conditions, Options $options): Php
    {
        $module = $conditions->php === $options->php ? $options->module : null;

        return new Php($this->builds[$conditions->php] ??= Build::make($conditions->php, $module), $conditions);
    }

    private function runChosen(Runner $runner, Options $options): void
    {
        $jobs = ProgramSuite::jobs($options->programs, $options->variants);
        if (!$options->printsCommands) {
            echo ProgramSuite::chosen($runner, $jobs);

            return;
        }
        foreach ($jobs as $job) {
            echo implode(' ', array_map(escapeshellarg(...), $runner->php->command($job))), "\n";
        }
    }
}
