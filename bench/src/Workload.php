<?php

declare(strict_types=1);

namespace Bench;

interface Workload
{
    /**
     * @param float $scale multiplies the size of the work
     * @return array<string, float|int|string> figures by name; times are in seconds, memory in bytes
     */
    public function measure(Placement $placement, float $scale): array;
}
