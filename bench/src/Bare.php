<?php

declare(strict_types=1);

namespace Bench;

use Bench\Program\Program;

/** A program without the meter and its figures, whose instructions would be counted too. */
final class Bare implements Workload
{
    public const PREFIX = 'bare:';

    public function __construct(private readonly Program $program)
    {
    }

    public function measure(Placement $placement, float $scale): array
    {
        return ['checksum' => $this->program->checksum($placement, $scale), 'collections' => gc_status()['runs']];
    }
}
