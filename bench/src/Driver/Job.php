<?php

declare(strict_types=1);

namespace Bench\Driver;

use Bench\Variant;

/** One run of measure.php. */
final class Job
{
    /**
     * @param list<string> $ini settings as name=value, for a variant that loads the extension
     * @param list<string> $plannedClasses
     */
    public function __construct(
        public readonly string $workload,
        public readonly Variant $variant,
        public readonly float $scale = 1,
        public readonly array $ini = [],
        public readonly array $plannedClasses = [],
    ) {
    }

    public function name(): string
    {
        return "$this->workload {$this->variant->value} x$this->scale";
    }
}
