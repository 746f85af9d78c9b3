<?php

declare(strict_types=1);

namespace Bench\Driver;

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
        $php = new Php($options->module() ?? Build::extension(), Build::meter(), $options->ini(), $options->scale());
        $runner = new Runner($php, $options->rounds(), $progress);

        if ($options->printsCommands()) {
            foreach ($options->programs() as $program) {
                foreach ($options->variants() as $variant) {
                    $job = (new ProgramJobs($runner))->job($program, $variant)
                        ?? throw new RuntimeException("The report has no plan for $program->value");
                    echo implode(' ', array_map(escapeshellarg(...), $php->command($job))), "\n";
                }
            }

            return self::SUCCESS;
        }

        echo new ProgramTables(ProgramSuite::run($runner, $options->programs(), $options->variants()));

        return self::SUCCESS;
    }
}
