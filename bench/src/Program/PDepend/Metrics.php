<?php

declare(strict_types=1);

namespace Bench\Program\PDepend;

use Bench\Placement;
use Bench\Program\Input;
use Bench\Program\Program;
use HashContext;
use PDepend\Application;

/** Writes PDepend's summary of metrics for a part of the Laravel framework. */
final class Metrics extends Program
{
    protected function run(Placement $placement, float $scale, HashContext $output): void
    {
        $application = new Application();
        $application->setConfigurationFile(__DIR__ . '/pdepend.yml');
        $report = (string) tempnam(sys_get_temp_dir(), 'pdepend');

        $engine = $application->getEngine();
        $engine->addReportGenerator($application->getReportGeneratorFactory()->createGenerator('summary-xml', $report));
        $engine->addProcessListener(new Progress($placement, $engine));
        foreach (Input::laravel(0.35 * $scale) as $path) {
            $engine->addFile($path);
        }
        $engine->analyze();

        hash_update($output, (string) preg_replace('/ generated="[^"]*"/', '', Input::read($report)));
        unlink($report);
    }
}
