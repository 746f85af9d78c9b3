<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Runner;
use Bench\Program\Catalog;
use Bench\Variant;

/** Makes the job for a real program in a variant. */
final class ProgramJobs
{
    public function __construct(private readonly Runner $runner)
    {
    }

    /** Null for the plan variant if the report proposes nothing. */
    public function job(Catalog $program, Variant $variant): ?Job
    {
        if ($variant === Variant::Plan) {
            $classes = $this->plannedClasses($program);

            return $classes === [] ? null : new Job($program->value, $variant, plannedClasses: $classes);
        }
        $followsPolicy = $variant === Variant::Auto && $program->callsCollector();

        return new Job($program->value, $variant, ini: $followsPolicy ? ['gcignore.explicit_full=0'] : []);
    }

    /** @return list<string> the arguments of the line that the report tells the user to try */
    private function plannedClasses(Catalog $program): array
    {
        $path = (string) tempnam(sys_get_temp_dir(), 'report');
        $this->runner->once(new Job($program->value, Variant::Loaded, ini: ["gcignore.report=$path"]), 'report');
        $report = (string) file_get_contents($path);
        unlink($path);

        preg_match('/^ +\\\\GcIgnore\\\\freeze\((.+)\);$/m', $report, $line);
        preg_match_all('/\\\\(\S+)::class/', $line[1] ?? '', $classes);

        return $classes[1];
    }
}
