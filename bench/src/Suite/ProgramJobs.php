<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Limit;
use Bench\Driver\Runner;
use Bench\Program\Catalog;
use Bench\Variant;

/** Makes the job for a real program in a variant. */
final class ProgramJobs
{
    public function __construct(private readonly Runner $runner)
    {
    }

    /** @return list<Variant> those that a table needs */
    public function usualVariants(Catalog $program): array
    {
        return [
            Variant::Stock,
            Variant::Auto,
            Variant::Limited,
            ...($program->hasLargeLiveHeap() ? [Variant::Whole] : []),
            ...($program->isCore() ? [Variant::Hand, Variant::Plan] : []),
            ...($program->callsCollector() ? [Variant::Explicit] : []),
            ...($program === Catalog::Laravel ? [Variant::Freeze] : []),
        ];
    }

    /** Null for the plan variant if the report proposes nothing. */
    public function job(Catalog $program, Variant $variant): ?Job
    {
        if ($variant === Variant::Plan) {
            $classes = $this->plannedClasses($program);

            return $classes === [] ? null : new Job($program->value, $variant, plannedClasses: $classes);
        }
        $isAutomatic = in_array($variant, [Variant::Auto, Variant::Whole, Variant::Limited], true);

        return new Job(
            $program->value,
            $variant,
            ini: $isAutomatic && $program->callsCollector() ? ['gcignore.explicit_full=0'] : [],
            limit: $variant === Variant::Limited ? $this->limit($program) : null,
        );
    }

    /** Runs the program with nothing but the report on. */
    public function report(Catalog $program): string
    {
        $path = (string) tempnam(sys_get_temp_dir(), 'report');
        $this->runner->once(new Job($program->value, Variant::Loaded, ini: ["gcignore.report=$path"]));
        $report = (string) file_get_contents($path);
        unlink($path);

        return $report;
    }

    /** 1.5 times a large live heap, which is nearly all of stock PHP's peak; for the others, PHP's default. */
    private function limit(Catalog $program): Limit
    {
        if (!$program->hasLargeLiveHeap()) {
            return Limit::mebibytes(128);
        }
        $stock = new Job($program->value, Variant::Stock);

        return Limit::mebibytes((int) ceil(1.5 * $this->runner->once($stock)->median($stock, 'heap') / 2 ** 20));
    }

    /** @return list<string> the arguments of the report's call of freeze() */
    private function plannedClasses(Catalog $program): array
    {
        preg_match('/^ +\\\\GcIgnore\\\\freeze\((.+)\);$/m', $this->report($program), $line);
        preg_match_all('/\\\\(\S+)::class/', $line[1] ?? '', $classes);

        return $classes[1];
    }
}
