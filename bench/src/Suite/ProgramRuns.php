<?php

declare(strict_types=1);

namespace Bench\Suite;

use Bench\Driver\Job;
use Bench\Driver\Results;
use Bench\Program\Catalog;

/** The results of one real program. */
final class ProgramRuns extends Runs
{
    public function __construct(public readonly Catalog $program, Results $results, Job ...$jobs)
    {
        parent::__construct($program->value, $results, ...$jobs);
    }
}
